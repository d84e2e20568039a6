import Fingertip

/// A layer whose changes show at once, for what has to keep up with a finger.
final class StillLayer: CALayer {
    override func action(forKey event: String) -> (any CAAction)? { nil }
}
