"""`python -m tests.toy` is `turnpipe` with the toy game registered."""

from turnpipe.cli.main import main

main()
