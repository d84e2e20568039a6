// swift-format-ignore-file: AlwaysUseLowerCamelCase

import FingertipMedia

/// Stands for a short sound.
public typealias SystemSoundID = UInt32
/// 0, or the number of an error.
public typealias OSStatus = Int32

/// No error.
public let noErr: OSStatus = 0
/// The sound was read.
public let kAudioServicesNoError: OSStatus = 0
/// The sound cannot be read, or is not known.
public let kAudioServicesSystemSoundUnspecifiedError: OSStatus = -1500
/// As on an iPad, it does nothing.
public let kSystemSoundID_Vibrate: SystemSoundID = 0xfff

/// Opens a sound and gives it a number.
@discardableResult
public func AudioServicesCreateSystemSoundID(_ url: URL, _ sound: UnsafeMutablePointer<SystemSoundID>) -> OSStatus {
    guard let id = waitingForMain({ SystemSounds.current.add(url) }) else {
        return kAudioServicesSystemSoundUnspecifiedError
    }
    sound.pointee = id
    return noErr
}

/// Stops it, and gives the number up.
@discardableResult
public func AudioServicesDisposeSystemSoundID(_ sound: SystemSoundID) -> OSStatus {
    waitingForMain { SystemSounds.current.remove(sound) } ? noErr : kAudioServicesSystemSoundUnspecifiedError
}

/// Plays a sound from its start. For the numbers of iOS's own, a click or a chime of ours stands in.
public func AudioServicesPlaySystemSound(_ sound: SystemSoundID) {
    AudioServicesPlaySystemSoundWithCompletion(sound, nil)
}

/// The same, and calls back when it is over.
public func AudioServicesPlaySystemSoundWithCompletion(_ sound: SystemSoundID, _ completion: (() -> Void)?) {
    waitingForMain { [completion = Held(completion)] in SystemSounds.current.play(sound, then: completion.value) }
}

/// Plays a sound.
public func AudioServicesPlayAlertSound(_ sound: SystemSoundID) { AudioServicesPlaySystemSound(sound) }

/// Plays a sound, and calls back when it is over.
public func AudioServicesPlayAlertSoundWithCompletion(_ sound: SystemSoundID, _ completion: (() -> Void)?) {
    AudioServicesPlaySystemSoundWithCompletion(sound, completion)
}

@MainActor
private final class SystemSounds: EnvironmentPart {
    /// Apps make a number at each tap and never give it up, so only so many stay open.
    private static let openLimit = 16
    private static let clicks: Set<SystemSoundID> = [1103, 1104, 1105, 1123, 1155, 1156, 1306]

    static var current: SystemSounds { Environment.current.part(SystemSounds.self) }

    private var files: [SystemSoundID: URL] = [:]
    private var nextID: SystemSoundID = 4097
    /// The one that was used last comes last.
    private var open: [(id: SystemSoundID, sound: Sound)] = []

    init(in environment: Environment) {}

    func add(_ url: URL) -> SystemSoundID? {
        let id = exchange(&nextID, with: nextID + 1)
        files[id] = url
        if sound(id) == nil { files[id] = nil }
        return files[id].map { _ in id }
    }

    func remove(_ id: SystemSoundID) -> Bool {
        open.removeAll { $0.id == id }
        return files.removeValue(forKey: id) != nil
    }

    func play(_ id: SystemSoundID, then completion: (() -> Void)?) {
        guard let sound = sound(id) else { return completion?() ?? () }
        if sound.isPlaying {
            sound.playback.seek(to: 0) { _ in }
            sound.didEnd(false, nil)
        }
        var completion = completion
        sound.didEnd = { _, _ in completion.take()?() }
        sound.play()
    }

    private func sound(_ id: SystemSoundID) -> Sound? {
        let known = open.firstIndex { $0.id == id }.map { open.remove(at: $0).sound }
        guard let sound = known ?? files[id].flatMap({ try? Sound($0) }) ?? Self.standIn(for: id) else { return nil }
        open.append((id, sound))
        if open.count > Self.openLimit { open.removeFirst().sound.didEnd(false, nil) }
        return sound
    }

    /// From 1350 on, iOS's numbers are those of vibrations.
    private static func standIn(for id: SystemSoundID) -> Sound? {
        guard (1000..<1350).contains(id) else { return nil }
        return try? Sound(clicks.contains(id) ? tone(1800, lasting: 0.03) : tone(1047, lasting: 0.5))
    }

    /// A WAV file of a note that dies away.
    private static func tone(_ pitch: Double, lasting duration: TimeInterval) -> Data {
        let rate = 22050
        let samples = (0..<Int(duration * Double(rate))).map { index in
            let time = Double(index) / Double(rate)
            return Int16(12000 * sin(2 * .pi * pitch * time) * exp(-6 * time / duration))
        }
        func bytes(_ numbers: Int...) -> Data { numbers.map(UInt32.init).withUnsafeBytes { Data($0) } }
        let format = bytes(16, 1 | 1 << 16, rate, 2 * rate, 2 | 16 << 16)
        let parts = [
            Data("RIFF".utf8), bytes(36 + 2 * samples.count), Data("WAVEfmt ".utf8), format, Data("data".utf8),
            bytes(2 * samples.count), samples.withUnsafeBytes { Data($0) },
        ]
        return Data(parts.joined())
    }
}
