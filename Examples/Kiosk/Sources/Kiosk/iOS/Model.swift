import UIKit

enum Category: String, CaseIterable {
    case coffee, tea, bakery

    var products: [Product] {
        let prices: KeyValuePairs<String, Int> =
            switch self {
            case .coffee:
                ["espresso": 260, "americano": 300, "cappuccino": 380, "latte": 400, "flatWhite": 390, "mocha": 430]
            case .tea: ["greenTea": 290, "blackTea": 280, "matcha": 440, "hibiscus": 320]
            case .bakery: ["cookie": 220, "doughnut": 260, "tart": 420]
            }
        return prices.map { Product(id: $0, cents: $1, hasSizes: self != .bakery) }
    }
}

struct Product: Hashable {
    let id: String
    let cents: Int
    let hasSizes: Bool

    var name: String { text(id) }
    var summary: String { text("\(id).summary") }
    var photo: UIImage? { UIImage(named: id) }
}

enum CupSize: Int, CaseIterable {
    case small, medium, large

    var name: String { text("size.\(self)") }
}

struct OrderLine: Hashable {
    let product: Product
    let size: CupSize
    var count: Int

    var cents: Int { count * (product.cents + 50 * size.rawValue) }
}

struct Order: CustomStringConvertible {
    let number: Int
    let name: String
    let lines: [OrderLine]

    var description: String {
        "order \(number) for \(name): " + lines.map { "\($0.count) \($0.product.id)" }.joined(separator: ", ")
    }
}

@MainActor
final class Basket {
    static let didChange = Notification.Name("BasketDidChange")

    private(set) var lines: [OrderLine] = [] {
        didSet { NotificationCenter.default.post(name: Self.didChange, object: self) }
    }

    var count: Int { lines.reduce(0) { $0 + $1.count } }
    var cents: Int { lines.reduce(0) { $0 + $1.cents } }

    func add(_ line: OrderLine) {
        if let index = lines.firstIndex(where: { $0.product == line.product && $0.size == line.size }) {
            lines[index].count += line.count
        } else {
            lines.append(line)
        }
    }

    func remove(at index: Int) { lines.remove(at: index) }
    func empty() { lines = [] }
}

func text(_ key: String) -> String { NSLocalizedString(key, comment: "") }
func price(_ cents: Int) -> String { String(format: text("price"), Double(cents) / 100) }
