"""Human-LLM Interaction for Annotation: a language model labels essays, and people correct it."""
