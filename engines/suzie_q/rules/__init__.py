"""The rules, a file for each topic of rules.md."""
