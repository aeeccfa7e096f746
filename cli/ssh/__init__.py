"""A seat for a guest, with OpenSSH as the server."""
