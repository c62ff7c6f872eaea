# Lines that replace those of the same name in the other files, where those would be untrue. Later groups win.
# Say that an alert is sent. Never say or imply that someone is watching, or will come.
account:
  privacy_local:
    - What you write is stored encrypted on the server of whoever invited you, and they hold its key. No other account can read it unless you choose that under Sharing.
  privacy_remote:
    - What you write is stored encrypted on the server of whoever invited you, and no other account can read it unless you choose that under Sharing. Your recent messages are also sent to whoever runs the model {model}.
linked:
  privacy_local:
    - What you write is stored encrypted on the server of whoever invited you, and they hold its key. Your clinician can see what you chose to share, though nobody watches as you write. Under Sharing you can see who looked, and stop at any time.
  privacy_remote:
    - What you write is stored encrypted on the server of whoever invited you, and your recent messages are also sent to whoever runs the model {model}. Your clinician can see what you chose under Sharing, though nobody watches as you write.
  asks_if_reported:
    - I'm an AI, and I can't call anyone or send anyone to you. Your clinician can look later at what you chose to share, but gets no alert. So please reach a person yourself if you're in danger.
alerts:
  ai_in_crisis:
    - I'm an AI, and no person is watching this chat. When things sound serious an alert is sent to your clinician, as you chose, but they may not see it soon, so please don't wait for them.
  asks_if_reported:
    - You chose to share alerts, so one is sent to your clinician when things sound serious. I can't call emergency services or send anyone to you, and I don't know when an alert will be seen. So please reach a person yourself if you're in danger.
