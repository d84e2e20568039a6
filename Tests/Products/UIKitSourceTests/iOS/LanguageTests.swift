import CoreGraphics
import FingertipTesting
import Foundation
import QuartzCore
import Testing
import os.log

private final class Gauge: CALayer {
    @NSManaged var level: CGFloat
    @NSManaged var tint: CGColor?

    override class func needsDisplay(forKey key: String) -> Bool {
        key == #keyPath(level) || super.needsDisplay(forKey: key)
    }
}

@IBDesignable private final class Card: UIView, Named {
    @IBOutlet weak var label: UILabel!
    @IBInspectable var fill: UIColor = #colorLiteral(red: 1, green: 0, blue: 0, alpha: 1)

    required init?(coder: NSCoder) {
        super.init(coder: coder)
        tag = coder.decodeInteger(forKey: "tag")
    }

    init() { super.init(frame: .zero) }

    override func awakeFromNib() { super.awakeFromNib() }
}

private protocol Named: NSObjectProtocol {}

extension NSObject {
    fileprivate class var shortName: String { String(describing: self) }
}

final class Memo: NSObject, NSCoding {
    let text: String

    init(text: String) { self.text = text }
    init?(coder: NSCoder) { text = coder.decodeObject(forKey: "text") as? String ?? "" }
    func encode(with coder: NSCoder) { coder.encode(text, forKey: "text") }
}

private protocol Length {}

extension Double: Length {
    fileprivate var twice: Double { self * 2 }
}

extension CGFloat: Length {
    fileprivate var twice: CGFloat { CGFloat(Double(self).twice) }
}

/// Nothing here is on the main actor, as is usual in Swift 5.
private struct Builder {
    func makeView(beside other: NSObject) -> UIView {
        let view = UIView(frame: UIScreen.main.bounds)
        view.tag = other.isKind(of: UIView.self) && !other.isMember(of: UIView.self) ? 1 : 0
        return view
    }
}

private var noteKey = 0

@MainActor @Suite struct LanguageTests {
    @Test func conditionsSeeIOS() {
        var taken: [String] = []
        #if os(iOS) && !targetEnvironment(simulator) && canImport(QuartzCore)
            taken.append("iOS")
        #else
            method_exchangeImplementations(a, b)
        #endif
        if #available(iOS 11, *) { taken.append("new") } else { goneLongAgo() }
        if #available(iOS 99, *) { yetToCome() } else { taken.append("present") }
        #expect(taken == ["iOS", "new", "present"])
    }

    @Test func aManagedPropertyAnimates() {
        let gauge = Gauge()
        let screen = TestScreen(view: UIView())
        screen.window.layer.addSublayer(gauge)
        #expect(gauge.level == 0)
        #expect(gauge.tint == nil)
        gauge.level = 8
        let rise = CABasicAnimation(keyPath: #keyPath(Gauge.level))
        rise.fromValue = 0
        rise.duration = 1
        gauge.add(rise, forKey: nil)
        screen.wait(0.5)
        #expect(abs((gauge.presentation()?.level ?? 0) - 4) < 0.3)
    }

    @Test func aViewPassesForAnObject() {
        #expect(Card().fill == .red)
        #expect(Card.shortName == "Card")
        #expect(Builder().makeView(beside: Card()).tag == 1)
    }

    @Test func anObjectOfFoundationsIsArchived() throws {
        let data = try NSKeyedArchiver.archivedData(withRootObject: Memo(text: "milk"), requiringSecureCoding: false)
        #expect((try NSKeyedUnarchiver.unarchiveTopLevelObjectWithData(data) as? Memo)?.text == "milk")
    }

    @Test func twinsForCGFloatAndDoubleBecomeOne() { #expect(CGPoint(x: 2, y: 0).x.twice == 4) }

    @Test func valuesAreKeptWithAnObjectAndTablesLetGo() {
        let views = [UIView(), UIView()]
        objc_setAssociatedObject(views[0], &noteKey, "first", .OBJC_ASSOCIATION_COPY_NONATOMIC)
        #expect(views.map { objc_getAssociatedObject($0, &noteKey) as? String } == ["first", nil])
        let table = NSHashTable<NSString>.weakObjects()
        let kept = NSString(string: "a")
        for text in [kept, NSString(string: "a"), NSString(string: "b")] { table.add(text) }
        #expect(table.allObjects == [kept])
    }
}
