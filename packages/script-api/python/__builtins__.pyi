# The names that every Python script has without an import.
from yeow import system as system
from yeow import world as world
