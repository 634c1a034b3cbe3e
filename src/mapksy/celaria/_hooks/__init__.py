"""What the tools ask of this format. `mapksy._core.hooks` says what each module gives."""
