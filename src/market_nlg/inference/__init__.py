"""Search over a decoder step, the exported runtime, and the writers. Nothing here imports torch."""
