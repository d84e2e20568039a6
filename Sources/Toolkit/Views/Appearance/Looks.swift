import FingertipCollections

/// What is set of a control or a bar by a method, for each state. An appearance passes these on as a whole.
struct Looks {
    enum Part {
        case background, backBackground, divider, thumb, minimumTrack, maximumTrack, increment, decrement, icon,
            scopeBackground, fieldBackground
        case titleColor, titleShadowColor, titleAttributes, symbolConfiguration
        case titleShift, backTitleShift, backgroundShift, backBackgroundShift, iconShift
    }

    private struct Key: Hashable {
        let part: Part
        let state: UIControl.State

        /// A bar's metrics, or which of several icons.
        let variant: Int
    }

    private var values: [Key: Any] = [:]

    var isEmpty: Bool { values.isEmpty }

    subscript<Value>(part: Part, state: UIControl.State = .normal, variant variant: Int = 0) -> Value? {
        get { values[Key(part: part, state: state, variant: variant)] as? Value }
        set { values[Key(part: part, state: state, variant: variant)] = newValue }
    }

    func has(_ part: Part, _ state: UIControl.State) -> Bool {
        values[Key(part: part, state: state, variant: 0)] != nil
    }

    /// What is set for a state, or else for the nearest that has anything.
    func shown<Value>(_ part: Part, _ state: UIControl.State, variant: Int = 0) -> Value? {
        guard !isEmpty else { return nil }
        return [state, state.intersection(.selected), .normal].firstResult {
            self[part, $0, variant: variant] as Value?
        }
    }

    mutating func fillGaps(from other: Looks) { values.merge(other.values) { own, _ in own } }
}

@MainActor
protocol HasLooks: AnyObject {
    var looks: Looks { get set }
}
