"""Zhanguo: The First Empire. The files are named for the topics of rules.md."""
