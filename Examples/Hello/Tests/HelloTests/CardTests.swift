import FingertipTesting
import Testing
import UIKit

@testable import Hello

@MainActor @Test func theCardFollowsTheFinger() {
    let screen = TestScreen(root: CardController())
    screen.drag(from: CGPoint(x: 180, y: 180), to: CGPoint(x: 600, y: 400))
    #expect(screen.color(at: CGPoint(x: 600, y: 400)) == .orange)
}
