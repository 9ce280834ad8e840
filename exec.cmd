@rem The npm scripts start with "exec", or sh would keep npm's signals from the server. This is that command for cmd.exe.
@%*
