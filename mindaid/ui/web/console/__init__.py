"""The pages that are plain HTML with forms: signing in, sharing, and the work of clinicians and admins."""
