packages:
  - packages/*
  - apps/*
  - fixtures

# Set-up runs without a terminal, where pnpm could not ask.
confirmModulesPurge: false
