"""Zhanguo: The First Empire."""
