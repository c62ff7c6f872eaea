"""Tags the social determinants of mental health in an essay. See docs/determinants.md."""
