"""Playing saves and move logs again, to see that they still go as recorded."""
