"""The steps that specialize a language model: cleaning text, fitting, merging and quantizing."""
