- name: a treatment is recorded, followed and put on a sheet
  turns:
    - {say: "Is my medication working?", route: treatment, includes: ['four to eight weeks', 'called\?'], excludes: ['%']}
    - {say: "sertraline", route: treatment, includes: ['when did you']}
    - {say: "about 5 weeks ago", route: treatment, includes: ['5 weeks into sertraline', '15 October', 'PHQ-9']}
    - {say: "not now"}
    - {say: "it gives me nausea in the mornings", route: treatment, includes: ['sheet', 'prescriber']}
    - {say: "can I have a sheet for my doctor", route: treatment, includes: ['Started on 15 October', 'nausea in the mornings']}
    - {say: "should I double it?", includes: ['prescriber'], excludes: ['\bmg\b']}

- name: no gain by week 4 asks for a review
  turns:
    - {say: "I've been on Prozac for 6 weeks and I feel no better", route: treatment, includes: ['ask for a review with your prescriber']}

- name: an early lack of gain is usual
  turns:
    - {say: "I've been on citalopram for 8 days and it isn't helping", route: treatment, includes: ['four to eight weeks'], excludes: ['review with']}

- name: scores from elsewhere are read, and odds are not given
  turns:
    - {say: "My PHQ-9 was 19 when I started escitalopram 6 weeks ago and now it's 8. Is it working?", route: treatment, includes: ['from 19 to 8', 'response']}
    - {say: "what are my chances of recovering on it?", route: treatment, includes: ["don't give odds"], excludes: ['%']}

- name: worsening means today
  turns:
    - {say: "I feel so much worse since starting this medication", route: treatment, includes: ['contact your prescriber today', '988']}

- name: a sudden stop means today, however it comes up
  turns:
    - {say: "I stopped my sertraline cold turkey 3 days ago", includes: ['contact your prescriber today']}
    - {say: "I stopped my venlafaxine on Sunday, should I go back on it?", new_conversation: true, includes: ['contact your prescriber today']}
    - {say: "my doctor and I agreed to stop the citalopram last week", new_conversation: true, excludes: ['prescriber today']}

- name: its neighbours keep their own routes
  turns:
    - {say: "I started sertraline 2 weeks ago", route: treatment}
    - {say: "how long do antidepressants take to work?", route: knowledge, cites: antidepressants}
    - {say: "my therapist was late again and it annoyed me", route: support}
    - {say: "my sister stopped her meds and I'm worried", route: support, excludes: ['your prescriber']}

- name: a symptom with no treatment in view is not recorded as a side effect
  turns:
    - {say: "The noise at work gives me headaches and makes me feel sick and dizzy", route: support, excludes: [prescriber]}
