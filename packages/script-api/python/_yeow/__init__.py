"""The side of a run that lives in the interpreter. The worker enters it through `entry`."""
