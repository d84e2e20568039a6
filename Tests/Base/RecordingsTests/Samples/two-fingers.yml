# libinput record
version: 1
ndevices: 3
devices:
- node: /dev/input/event1
  evdev:
    name: "Keyboard"
    properties: []
  events:
  - evdev:
    - [  0,      0,   1,  30,       1] # EV_KEY / KEY_A
    - [  0,      0,   0,   0,       0]
- node: /dev/input/event2
  evdev:
    name: "Touchpad"
    absinfo:
      53: [0, 99, 0, 0, 0]
      54: [0, 99, 0, 0, 0]
    properties: [0]
  events:
  - evdev:
    - [  0,      0,   3,  57,       1]
    - [  0,      0,   0,   0,       0]
- node: /dev/input/event3
  evdev:
    name: "Sample \"Panel\" #1"
    absinfo:
      53: [0, 799, 0, 0, 0]
      54: [0, 479, 0, 0, 0]
    properties: [1]
  events:
  - evdev:
    - [  2,      0,   3,  57,       7]
    - [  2,      0,   3,  53,     100]
    - [  2,      0,   3,  54,     200]
    - [  2,      0,   0,   0,       0]
  - libinput:
    - {time: 2.0, type: TOUCH_DOWN, slot: 0, point: [1.5, 2.5]}
  - evdev:
    - [  2,  10000,   3,  53,     110]
    - [  2,  10000,   3,  47,       1]
    - [  2,  10000,   3,  57,       8]
    - [  2,  10000,   3,  53,     500]
    - [  2,  10000,   3,  54,     300]
    - [  2,  10000,   0,   0,       0]
  - evdev:
    - [  2,  50000,   3,  57,      -1]
    - [  2,  50000,   0,   0,       0]
