import FingertipTesting
import Testing
import UIKit

@testable import Kiosk

/// The kiosk, with a till that remembers.
@MainActor final class Cafe: MonkeySubject {
    struct Mistake: Error { let reason: String }

    var screen: TestScreen { shown }
    private(set) var orders: [Order] = []

    private lazy var flow = OrderFlow { [unowned self] in orders.append($0) }
    private lazy var shown = TestScreen(root: flow.navigation)
    private let application = KioskApplication()

    private var ordersBeforeCustomer = 0

    init() { application.onEvent = { [weak self] in self?.flow.noteActivity() } }

    func check() throws {
        let navigation = flow.navigation
        if navigation.viewControllers.count == 1, navigation.transitionCoordinator == nil {
            guard flow.basket.lines.isEmpty else { throw Mistake(reason: "a basket is left for the next customer") }
            guard navigation.presentedViewController == nil else { throw Mistake(reason: "the welcome is covered") }
        }
        if navigation.topViewController is MenuViewController { ordersBeforeCustomer = orders.count }
        guard orders.count <= ordersBeforeCustomer + 1 else { throw Mistake(reason: "an order was placed twice") }
        guard orders.allSatisfy({ !$0.lines.isEmpty }) else { throw Mistake(reason: "an order is empty") }
    }
}

@MainActor @Test func thePublicCannotSpoilTheKiosk() throws {
    var orderCount = 0
    // Where a touch lands depends on the installed fonts, so some machines need more runs to get as far as an order.
    for seed in 1...40 where seed <= 6 || orderCount < 3 {
        var cafe: Cafe?
        try Monkey(seed: seed, moveCount: 400).run {
            let new = Cafe()
            cafe = cafe ?? new
            return new
        }
        orderCount += cafe?.orders.count ?? 0
    }
    #expect(orderCount >= 3, "the monkey hardly gets as far as ordering")
}
