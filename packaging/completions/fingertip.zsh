#compdef fingertip
_arguments \
    '--fullscreen[fill the screen]' \
    '--lock[fill the screen and keep it]' \
    '--predict[show ink ahead of the finger]' \
    '--letters[the letters to trace]:letters:' \
    '--size[the size of the window]:WIDTHxHEIGHT:' \
    '--record[write every touch to a trace]:trace:_files' \
    '--replay[play a recording in]:recording:_files' \
    '--device[the evemu description of the device]:description:_files' \
    '--screenshot[write the last frame on exit]:picture:_files' \
    '--headless[use no compositor]' \
    '--scale[pixels per point]:scale:' \
    '--json[have check or inspect print JSON]' \
    '--all[export every drawing]' \
    '--strict[fail if the touchscreen is faulty]' \
    '--report[save the report as a web page]:file:_files' \
    '--video[write a replay as a video]:file:_files' \
    '--inspect[write a page of the views]:file:_files' \
    '--diff[write a picture of the differences]:file:_files' \
    '--tolerance[how far a channel may differ]:number:' \
    '--target[the app to run]:name:' \
    '*--package[a local copy of a package]:NAME=FOLDER:' \
    '--watch[build and start again at each save]' \
    '--output[the package to make]:package:_files' \
    '--arch[the processor of the panel]:architecture:(arm64 amd64)' \
    '--kiosk[make the panel boot into the app]' \
    '--yes[download without asking]' \
    '--help[show the help]' \
    '--version[show the version]' \
    '1:scene or command:(run build spots pieces paint check export inspect convert compare drive shrink)' \
    '*:file:_files'
