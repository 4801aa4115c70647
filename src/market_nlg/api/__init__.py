"""The public calls. None of them imports torch or transformers to run a bundled model."""
