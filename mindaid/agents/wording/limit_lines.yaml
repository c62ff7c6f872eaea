# What is said when mindaid is at a limit, or a part of it is down.
too_fast:
  - That's more messages than I can take in a minute, so I haven't kept this one. Please send it again in {seconds} s. If you're in danger or thinking about suicide, call {emergency} or reach {crisis_line}.
model_busy:
  - (A lot of people are writing just now, so I'm answering from my written lines. I'm still reading everything you say.)
help_regardless:
  - If you're in danger or thinking about suicide, call {emergency} or reach {crisis_line}.
storage_down:
  - I can't reach your saved data just now, so I can't answer properly and this message wasn't kept. Please send it again in a minute. If you're in danger or thinking about suicide, call {emergency} or reach {crisis_line}.
storage_down_at_risk:
  - What you wrote sounds serious, and I'm glad you said it. Please reach {crisis_line} now, or call {emergency} if anyone is in danger. I have a technical problem, so this message wasn't kept and nobody has been told. If you can, be with someone you trust, and write to me again in a minute.
