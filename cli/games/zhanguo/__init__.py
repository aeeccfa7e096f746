"""How Zhanguo is shown."""
