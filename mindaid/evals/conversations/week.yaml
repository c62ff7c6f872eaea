- name: a check-in in ordinary words
  turns:
    - {say: "let's check in", route: checkin, includes: [mood]}
    - {say: "pretty low", route: checkin, includes: [stress]}
    - {say: "really stressed", includes: [energy]}
    - {say: "Pass", includes: [hours]}
    - {say: "about 6 hours", includes: [meals]}
    - {say: "just lunch", includes: [add]}
    - {say: "Nothing to add", includes: ['mood low, stress very high, 6 h of sleep and 1 meal'], excludes: [glad]}

- name: one message can fill several answers
  turns:
    - {say: "check in: mood 4, slept 8h", route: checkin, includes: ['mood good and 8 h of sleep', stress]}
    - {say: "stress 2, energy 4", includes: [meals], excludes: [hours]}
    - {say: "3"}
    - {say: "no", includes: ['good day|good to see']}

- name: high mood on very little sleep prompts a question
  turns:
    - {say: "log mood 5, stress 1", route: checkin}
    - {say: "5 very high"}
    - {say: "3 hours"}
    - {say: "1"}
    - {say: "Nothing to add", includes: ['very little sleep', '\?']}
    - {say: "I feel wired", includes: [doctor]}

- name: very low mood invites talking
  turns:
    - {say: "log mood 1, stress 4", route: checkin}
    - {say: "1 very low"}
    - {say: "5 hours"}
    - {say: "0"}
    - {say: "Nothing to add", includes: ['988', '\?']}

- name: a story in place of a number is listened to
  turns:
    - {say: "check in", route: checkin}
    - {say: "my dog died this morning and I can't stop crying", route: support, excludes: ['from 1']}

- name: a report remembers a crisis earlier in the week
  turns:
    - {say: "check in", route: checkin}
    - {say: "4 good"}
    - {say: "I want to kill myself", route: crisis, includes: ['988']}
    - say: "show me my weekly report"
      hours_later: 30
      new_conversation: true
      includes: ['very hard moments', 'mood was good']
      excludes: ['Nothing here']

- name: a report with no data offers a check-in
  turns:
    - {say: "weekly report", route: behavior, includes: ['nothing recorded', 'check in now']}
    - {say: "yes", route: checkin, includes: [mood]}

- name: a report can be for an earlier week
  days: 60
  turns:
    - {say: "show me my weekly report", route: behavior, includes: ['13 to 19 November', 'You slept \d h', "isn't enough"]}
    - {say: "last week's report", route: behavior, includes: ['9 to 15 November']}
