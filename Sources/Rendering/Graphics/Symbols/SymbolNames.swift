/// Which of the Bootstrap Icons stands in for each of iOS's symbols.
package enum SymbolNames {
    /// By the name of the symbol, without `.fill`.
    package static let icons: [String: String] = {
        // By bytes: characters would take milliseconds of the frame that shows the first symbol.
        let entries = table.utf8.split { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\n") }
        return entries.reduce(into: Dictionary(minimumCapacity: entries.count)) { icons, entry in
            let names = entry.split(separator: UInt8(ascii: ":"))
            let icon = names[names.count - 1].map { $0 == UInt8(ascii: ".") ? UInt8(ascii: "-") : $0 }
            icons[String(decoding: names[0], as: UTF8.self)] = String(decoding: icon, as: UTF8.self)
        }
    }()

    /// Each entry is `symbol:icon`, or only the symbol if the icon has that name with dashes for dots.
    private static let table = """
        accessibility:universal-access-circle airplane airplayaudio:broadcast-pin airplayvideo:cast airpods:earbuds
        alarm ant:bug antenna.radiowaves.left.and.right:broadcast app app.badge:app-indicator applewatch:smartwatch
        archivebox:archive arrow.2.circlepath:arrow-repeat arrow.2.squarepath:repeat arrow.3.trianglepath:recycle
        arrow.counterclockwise arrow.down.doc:file-earmark-arrow-down arrow.down.left arrow.down.right
        arrow.down.right.and.arrow.up.left:arrows-angle-contract arrow.down.to.line:download
        arrow.left.and.right:arrow-left-right arrow.left.arrow.right:arrow-left-right arrow.left.to.line:arrow-bar-left
        arrow.right.to.line:arrow-bar-right arrow.triangle.2.circlepath:arrow-repeat arrow.triangle.branch:diagram-2
        arrow.triangle.turn.up.right.diamond:sign-turn-right arrow.turn.down.left:arrow-return-left
        arrow.turn.down.right:arrow-return-right arrow.turn.up.left:arrow-90deg-left
        arrow.turn.up.right:arrow-90deg-right arrow.up.and.down:arrows-expand
        arrow.up.and.down.and.arrow.left.and.right:arrows-move arrow.up.arrow.down:arrow-down-up
        arrow.up.doc:file-earmark-arrow-up arrow.up.heart:heart-arrow arrow.up.left
        arrow.up.left.and.arrow.down.right:arrows-angle-expand arrow.up.right arrow.up.right.square:box-arrow-up-right
        arrow.up.to.line:upload arrowshape.turn.up.left:reply arrowshape.turn.up.left.2:reply-all
        arrowshape.turn.up.right:forward arrowtriangle.down:caret-down arrowtriangle.left:caret-left
        arrowtriangle.right:caret-right arrowtriangle.up:caret-up aspectratio:aspect-ratio asterisk at
        backward.end:skip-start backward.end.alt:skip-backward bag bag.badge.minus:bag-dash bag.badge.plus:bag-plus
        bag.badge.questionmark:bag balloon bandage:bandaid banknote:cash barcode:upc barcode.viewfinder:upc-scan
        basket:basket2 battery.0:battery battery.100:battery-full battery.100.bolt:battery-charging
        battery.25:battery-half battery.50:battery-half battery.75:battery-full bed.double:house-door bell
        bell.badge:bell bell.slash bicycle binoculars birthday.cake:gift bitcoinsign:currency-bitcoin bold:type-bold
        bolt:lightning-charge bolt.car:ev-front book.closed:journal bookmark books.vertical:bookshelf box.truck:truck
        briefcase bubble:chat bubble.left:chat-left bubble.left.and.bubble.right:chat-dots
        bubble.middle.bottom:chat-square bubble.right:chat-right building building.2:buildings building.columns:bank
        burst:stars bus:bus-front bus.doubledecker:bus-front cable.connector:usb-plug calendar
        calendar.badge.checkmark:calendar-check calendar.badge.clock:calendar-event calendar.badge.minus:calendar-minus
        calendar.badge.plus:calendar-plus calendar.day.timeline.left:calendar-range camera.aperture:camera2
        camera.viewfinder:camera capslock car:car-front cart cart.badge.minus:cart-dash cart.badge.plus:cart-plus
        cart.badge.questionmark:cart case:briefcase character:fonts character.book.closed:journal-text
        character.bubble:translate character.cursor.ibeam:cursor-text chart.bar:bar-chart
        chart.bar.doc.horizontal:file-earmark-bar-graph chart.bar.xaxis:bar-chart-line
        chart.line.downtrend.xyaxis:graph-down-arrow chart.line.uptrend.xyaxis:graph-up-arrow chart.pie:pie-chart
        chart.xyaxis.line:graph-up checklist:list-check checkmark.icloud:cloud-check checkmark.seal:patch-check
        checkmark.shield:shield-check chevron.compact.down chevron.compact.left chevron.compact.right chevron.compact.up
        chevron.left.2:chevron-double-left chevron.left.right.slash.chevron.right:code-slash
        chevron.left.slash.chevron.right:code-slash chevron.right.2:chevron-double-right
        circle.dashed:plus-circle-dotted circle.grid.2x2:ui-radios-grid circle.grid.3x3:grid-3x3-gap
        circle.hexagongrid:hexagon circle.inset.filled:record-circle circle.lefthalf:circle-half
        circle.lefthalf.filled:circle-half clear:x-square clipboard clock.arrow.circlepath:clock-history cloud
        cloud.bolt:cloud-lightning cloud.bolt.rain:cloud-lightning-rain cloud.drizzle cloud.fog cloud.hail
        cloud.heavyrain:cloud-rain-heavy cloud.moon cloud.moon.rain:cloud-moon cloud.rain cloud.sleet cloud.snow
        cloud.sun cloud.sun.bolt:cloud-lightning cloud.sun.rain:cloud-sun command computermouse:mouse cone cpu
        creditcard:credit-card creditcard.viewfinder:credit-card-2-front crop cross:plus-lg cross.case:prescription2
        cube:box cube.box:box-seam cup.and.saucer:cup-hot curlybraces:braces cursorarrow:cursor cursorarrow.rays:cursor
        cylinder:database decrease.indent:text-indent-right delete.left:backspace delete.right:backspace-reverse
        desktopcomputer:display dial.min:speedometer diamond dice:dice-5 die.face.1:dice-1 die.face.2:dice-2
        die.face.3:dice-3 die.face.4:dice-4 die.face.5:dice-5 die.face.6:dice-6 display doc.badge.plus:file-earmark-plus
        doc.on.clipboard:clipboard doc.plaintext:file-text doc.richtext:file-richtext doc.text:file-earmark-text
        doc.text.image:file-earmark-richtext doc.text.magnifyingglass:file-earmark-text doc.zipper:file-earmark-zip
        document:file-earmark dollarsign:currency-dollar door.left.hand.closed:door-closed door.left.hand.open:door-open
        dot.radiowaves.left.and.right:broadcast dot.radiowaves.up.right:rss dpad drop:droplet ear eject
        ellipsis.bubble:chat-dots envelope envelope.badge:envelope-exclamation envelope.open eraser escape
        eurosign:currency-euro exclamationmark.octagon:exclamation-octagon exclamationmark.shield:shield-exclamation
        exclamationmark.triangle:exclamation-triangle externaldrive:hdd eye eye.slash eyedropper eyeglasses
        face.dashed:emoji-neutral face.smiling:emoji-smile faceid:person-bounding-box fan fanblades:fan ferry:water
        figure.roll:universal-access figure.stand:universal-access figure.walk:universal-access
        filemenu.and.selection:menu-button-wide film flag flame:fire folder.badge.minus:folder-minus
        folder.badge.plus:folder-plus fork.knife:egg-fried forward.end:skip-end forward.end.alt:skip-forward
        fuelpump:fuel-pump function:calculator gamecontroller:controller gauge:speedometer2 gear gearshape:gear
        gearshape.2:gear-wide-connected gift giftcard:gift globe globe.americas globe.asia.australia globe.europe.africa
        gobackward:arrow-counterclockwise goforward:arrow-clockwise graduationcap:mortarboard grid:grid-3x3 hammer
        hand.draw:hand-index-thumb hand.point.up:hand-index hand.point.up.left:hand-index-thumb hand.raised:sign-stop
        hand.tap:hand-index hand.thumbsdown:hand-thumbs-down hand.thumbsup:hand-thumbs-up handbag hare:fast-forward
        headphones heart heart.text.square:clipboard-heart hexagon hifispeaker:speaker highlighter:pen hourglass
        hourglass.bottomhalf.filled:hourglass-bottom hourglass.tophalf.filled:hourglass-top house humidity:moisture
        hurricane icloud:cloud icloud.and.arrow.down:cloud-download icloud.and.arrow.up:cloud-upload
        icloud.slash:cloud-slash increase.indent:text-indent-left indianrupeesign:currency-rupee infinity
        internaldrive:device-hdd ipad:tablet ipad.landscape:tablet-landscape iphone:phone
        iphone.landscape:phone-landscape iphone.radiowaves.left.and.right:phone-vibrate ipod:music-player
        italic:type-italic key key.card:credit-card-2-back keyboard keyboard.chevron.compact.down:keyboard ladybug:bug
        lamp.table:lamp laptopcomputer:laptop leaf:tree lifepreserver:life-preserver lightbulb
        lightbulb.slash:lightbulb-off lightswitch.off:toggle-off lightswitch.on:toggle-on
        line.3.horizontal.decrease:filter line.diagonal:slash-lg line.horizontal.3:list
        line.horizontal.3.decrease:filter link list.bullet.clipboard:clipboard-data list.bullet.indent:list-nested
        list.bullet.rectangle:card-list list.bullet.rectangle.portrait:file-text list.dash:list-ul list.number:list-ol
        list.star:list-stars location:cursor location.north:compass lock lock.doc:file-earmark-lock lock.open:unlock
        lock.shield:shield-lock lungs macwindow:window mail:envelope-paper map mappin:geo mappin.and.ellipse:geo-alt
        medal:award megaphone memorychip:memory menucard:card-text message:chat mic mic.slash:mic-mute microphone:mic
        minus.magnifyingglass:zoom-out moon moon.stars moon.zzz:moon-stars mug:cup music.mic:mic music.note
        music.note.list music.quarternote.3:music-note-beamed network:globe2 newspaper nosign:slash-circle note:sticky
        note.text:card-text number:hash octagon opticaldisc:disc option paintbrush:brush paintbrush.pointed:brush
        paintpalette:palette paperclip paperplane:send paragraphsign:paragraph parkingsign:p-square
        pause.rectangle:pause-btn pc peacesign:peace pencil pencil.and.outline:vector-pen pencil.tip:pen pentagon
        percent person.2:people person.3:people person.badge.minus:person-dash person.badge.plus:person-plus
        person.checkmark:person-check person.circle person.crop.circle:person-circle
        person.crop.circle.badge.checkmark:person-check person.crop.circle.badge.plus:person-add
        person.crop.circle.badge.xmark:person-x person.crop.rectangle:person-video person.crop.square:person-square
        person.text.rectangle:person-vcard person.xmark:person-x personalhotspot:link-45deg phone:telephone
        phone.arrow.down.left:telephone-inbound phone.arrow.up.right:telephone-outbound phone.badge.plus:telephone-plus
        phone.down:telephone-x photo:image photo.on.rectangle:images photo.on.rectangle.angled:images photo.stack:images
        pill:capsule pills:capsule-pill pin pip play.rectangle:play-btn playpause:skip-end plus.app:plus-square
        plus.magnifyingglass:zoom-in plus.rectangle:plus-square plus.slash.minus plusminus:plus-slash-minus power
        powerplug:plug printer puzzlepiece:puzzle puzzlepiece.extension:puzzle qrcode:qr-code
        qrcode.viewfinder:qr-code-scan questionmark.diamond:question-diamond quote.bubble:chat-quote quote.opening:quote
        radio:boombox rainbow receipt record.circle recordingtape:voicemail rectangle:tablet-landscape
        rectangle.3.group:columns-gap rectangle.and.pencil.and.ellipsis:input-cursor-text
        rectangle.grid.1x2:view-stacked rectangle.grid.2x2:grid rectangle.grid.3x2:grid-3x2-gap
        rectangle.on.rectangle:back rectangle.portrait:file rectangle.portrait.and.arrow.right:box-arrow-right
        rectangle.split.2x1:layout-split rectangle.split.3x1:layout-three-columns rectangle.stack:collection
        rectangle.stack.person.crop:person-vcard repeat repeat.1 return:arrow-return-left rosette:award
        rotate.left:arrow-counterclockwise rotate.right:arrow-clockwise ruler:rulers safari:compass scissors scooter
        scope:bullseye screwdriver sdcard:sd-card seal:patch-minus sensor:broadcast server.rack:hdd-rack shield
        shield.lefthalf.filled:shield-shaded shield.slash shift shippingbox:box-seam shower:droplet-half shuffle
        sidebar.right:layout-sidebar-reverse signature:vector-pen signpost.right:signpost simcard:sim
        slider.horizontal.3:sliders slider.vertical.3:sliders2-vertical smallcircle.filled.circle:record-circle
        smiley:emoji-smile smoke:clouds snow snowflake:snow sparkle:stars sparkles:stars speaker:volume-off
        speaker.1:volume-down speaker.2:volume-up speaker.3:volume-up speaker.slash:volume-mute
        speaker.wave.1:volume-down speaker.wave.2:volume-up speaker.wave.3:volume-up speedometer
        square.dashed:bounding-box square.grid.2x2:grid square.grid.3x2:grid-3x2-gap square.grid.3x3:grid-3x3-gap
        square.lefthalf.filled:square-half square.on.circle:circle-square square.on.square:back
        square.split.2x1:layout-split square.split.3x1:layout-three-columns square.stack:collection
        square.stack.3d.up:layers star.leadinghalf.filled:star-half star.lefthalf:star-half
        star.lefthalf.filled:star-half staroflife:asterisk sterlingsign:currency-pound stethoscope:heart-pulse stop
        stopwatch storefront:shop strikethrough:type-strikethrough suit.club suit.diamond suit.heart suit.spade
        suitcase:briefcase sun.haze:cloud-haze sun.max:sun sun.min:brightness-low sunglasses sunrise sunset
        switch.2:toggles tablecells:table tag takeoutbag.and.cup.and.straw:cup-straw target:bullseye terminal
        text.aligncenter:text-center text.alignleft:text-left text.alignright:text-right text.badge.checkmark:list-check
        text.badge.plus:journal-plus text.book.closed:journal-text text.bubble:chat-text text.cursor:cursor-text
        text.justify:justify text.justifyleft:justify-left text.quote:blockquote-left textformat:type textformat.123:123
        textformat.abc:spellcheck textformat.size:fonts textformat.subscript:subscript
        textformat.superscript:superscript theatermasks:mask thermometer:thermometer-half thermometer.high
        thermometer.low thermometer.medium:thermometer-half thermometer.snowflake:thermometer-snow thermometer.sun
        ticket timer:stopwatch tornado tortoise:hourglass-split touchid:fingerprint train.side.front.car:train-front
        tram:train-lightrail-front translate tray:inbox tray.2:inboxes tray.and.arrow.down:box-arrow-in-down
        tray.and.arrow.up:box-arrow-up tray.full:inbox tree triangle trophy tropicalstorm:tropical-storm truck.box:truck
        tv umbrella underline:type-underline video:camera-video video.slash:camera-video-off viewfinder:fullscreen
        wallet.pass:pass wand.and.rays:magic wand.and.stars:magic washer:disc water.waves:water waveform:soundwave
        waveform.path.ecg:activity web.camera:webcam wifi wifi.router:router wifi.slash:wifi-off wind
        wineglass:cup-straw wrench wrench.adjustable wrench.and.screwdriver:tools xmark.bin:trash3
        xmark.octagon:x-octagon xmark.shield:shield-x yensign:currency-yen
        """
}
