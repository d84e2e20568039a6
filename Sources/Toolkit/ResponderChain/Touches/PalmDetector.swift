/// Takes the fingers beside a pen for the hand that holds it.
@MainActor
struct PalmDetector {
    /// How many pens hover or are down; one pen may count for both.
    private var penContactCount = 0
    private var lastPenSample: Sample?

    /// Notes a touch that has changed, and returns those among `touches` that now turn out to be palms.
    mutating func findPalms(after touch: UITouch, among touches: [UITouch]) -> [UITouch] {
        if touch.type == .pencil {
            lastPenSample = touch.sample
            if touch.phase == .began { penContactCount += 1 }
            if !touch.isDown { penContactCount -= 1 }
        }
        guard touch.phase == .began, let pen = lastPenSample else { return [] }
        guard penContactCount > 0 || touch.timestamp - pen.time < Threshold.palmDuration else { return [] }
        return (touch.type == .pencil ? touches : [touch]).filter { finger in
            let isBeside = finger.sample.location.distance(to: pen.location) <= Threshold.palmReach
            return finger.type == .direct && !finger.isPalm && isBeside
        }
    }
}
