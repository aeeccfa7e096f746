"""`play` on the whole screen.

`loop` plays the game in the main thread, where signals and Ctrl-C can stop a slow verb. It hands each `Scene` to
`window`, which draws in a thread of its own and hands back the lines typed. Neither touches what the other changes.
"""
