extension UIKeyboardHIDUsage {
    /// The kernel's code for each usage from A on, in the order of the usages.
    private static let evdevCodes: [UInt32] = [
        30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50, 49, 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21, 44,  // A–Z
        2, 3, 4, 5, 6, 7, 8, 9, 10, 11,  // 1–0
        28, 1, 14, 15, 57, 12, 13, 26, 27, 43, 43, 39, 40, 41, 51, 52, 53, 58,  // Return–Caps Lock
        59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 87, 88,  // F1–F12
        99, 70, 119, 110, 102, 104, 111, 107, 109, 106, 105, 108, 103,  // Print Screen–Up
        69, 98, 55, 74, 78, 96, 79, 80, 81, 75, 76, 77, 71, 72, 73, 82, 83, 86, 127,  // Num Lock–Menu
    ]
    private static let evdevModifierCodes: [UInt32] = [29, 42, 56, 125, 97, 54, 100, 126]

    package init(evdevCode code: UInt32) {
        let usage =
            Self.evdevCodes.firstIndex(of: code).map { Self.keyboardA.rawValue + $0 }
            ?? Self.evdevModifierCodes.firstIndex(of: code).map { Self.keyboardLeftControl.rawValue + $0 }
        self = usage.flatMap(Self.init) ?? .keyboardErrorUndefined
    }

    /// The kernel's code for the key.
    package var evdevCode: UInt32? {
        let isModifier = rawValue >= Self.keyboardLeftControl.rawValue
        let codes = isModifier ? Self.evdevModifierCodes : Self.evdevCodes
        let index = rawValue - (isModifier ? Self.keyboardLeftControl : .keyboardA).rawValue
        return codes.indices.contains(index) ? codes[index] : nil
    }

    /// What holding the key does to other keys.
    package var modifier: UIKeyModifierFlags? {
        switch self {
        case .keyboardLeftShift, .keyboardRightShift: .shift
        case .keyboardLeftControl, .keyboardRightControl: .control
        case .keyboardLeftAlt, .keyboardRightAlt: .alternate
        case .keyboardLeftGUI, .keyboardRightGUI: .command
        default: nil
        }
    }
}
