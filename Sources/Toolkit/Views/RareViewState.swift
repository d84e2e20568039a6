/// What few views have, kept apart so that the others do not pay for it.
@MainActor
final class RareViewState {
    var needsUpdatingProperties = false
    var motionEffects: [UIMotionEffect] = []
    var focusGroup: String?
    /// The storyboard or xib that it came from, and its Object ID there.
    var origin: (fileName: String, id: String)?
    var largeContent = LargeContent()
    var focusEffect: UIFocusEffect? = UIFocusHaloEffect()
}

extension UIView {
    var rare: RareViewState {
        let state = rareState ?? RareViewState()
        rareState = state
        return state
    }
}
