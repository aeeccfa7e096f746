- id: turnpipe-replay
  name: turnpipe replay
  description: Check that saved games still play out as recorded.
  language: python
  entry: turnpipe replay
  args: ["."]
  files: (?i)\.(json|log)$
  # Folders are searched instead, since a file that is named and is no game is an error.
  pass_filenames: false
