"""The screens of the strategy course, which share the address of the walkthrough."""
