import FingertipTesting
import Testing
import UIKit

private class Account: NSObject {
    @objc dynamic var balance = 0
    @objc dynamic var owner: Person?
    @objc var note: String?
    @objc dynamic var isOverdrawn: Bool { balance < 0 }
    @objc dynamic var quiet = 0
    var steps: [String] = []
    var unknown: [String: Any] = [:]

    @objc dynamic var limit = 10.0 {
        didSet {
            guard limit > oldValue else { return }
            steps.append("raised")
        }
    }

    @objc dynamic var cents: Int {
        get { balance * 100 }
        set { balance = newValue / 100 }
    }

    override class func automaticallyNotifiesObservers(forKey key: String) -> Bool {
        key == "quiet" ? false : super.automaticallyNotifiesObservers(forKey: key)
    }

    override func setValue(_ value: Any?, forUndefinedKey key: String) { unknown[key] = value }
}

private final class Savings: Account {}

@objcMembers private final class Person: NSObject {
    dynamic var name = ""
}

private final class Dial: UIView {
    @objc dynamic var level: CGFloat = 0
    @IBOutlet private var needle: UIView!
}

private final class Auditor: NSObject {
    var heard: [String] = []

    override func observeValue(
        forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
        context: UnsafeMutableRawPointer?
    ) {
        heard.append("\(keyPath ?? "") \(change?[.oldKey] ?? "-") \(change?[.newKey] ?? "-")")
    }
}

@MainActor struct KeyValueTests {
    @Test func aDynamicPropertyReportsEverySetUntilTheObservationEnds() {
        let account = Savings()
        var heard: [[Int?]] = []
        var observation: NSKeyValueObservation? = account.observe(\.balance, options: [.initial, .old, .new]) {
            _, change in
            heard.append([change.oldValue, change.newValue])
        }
        account.balance = 5
        account.balance = 5
        account.cents = 700
        withExtendedLifetime(observation) {}
        observation = nil
        account.balance = 9
        #expect(heard == [[nil, 0], [0, 5], [5, 5], [5, 7]])
    }

    @Test func ownAccessorsStillRun() {
        let account = Account()
        let observations = [
            account.observe(\.limit, options: .prior) { $0.steps.append($1.isPrior ? "before \($0.limit)" : "after") },
            account.observe(\.cents) { account, _ in account.steps.append("cents") },
            account.observe(\.quiet) { account, _ in account.steps.append("quiet") },
        ]
        account.limit = 20
        account.limit = 1
        account.cents = 100
        account.quiet = 1
        #expect(account.steps == ["before 10.0", "raised", "after", "before 20.0", "after", "cents"])
        for observation in observations { observation.invalidate() }
    }

    @Test func aPropertyThatDependsOnAnotherIsReportedWhenItChanges() {
        let account = Account()
        var heard: [Bool?] = []
        let observation = account.observe(\.isOverdrawn, options: .new) { heard.append($1.newValue) }
        for balance in [3, -1, -2, 4] { account.balance = balance }
        #expect(heard == [true, false])
        observation.invalidate()
    }

    @Test func aPathFollowsTheObjectsAlongIt() {
        let account = Account()
        let auditor = Auditor()
        let first = Person()
        account.addObserver(auditor, forKeyPath: #keyPath(Account.owner.name), options: [.new], context: nil)
        account.owner = first
        first.name = "one"
        account.owner = Person()
        first.name = "unheard"
        account.owner?.name = "two"
        account.removeObserver(auditor, forKeyPath: "owner.name")
        account.owner = nil
        #expect(auditor.heard == ["owner.name - ", "owner.name - one", "owner.name - ", "owner.name - two"])
    }

    @Test func theToolkitsPropertiesReportAtOnce() {
        let label = UILabel()
        let toggle = UISwitch()
        let controller = UIViewController()
        let auditor = Auditor()
        label.addObserver(auditor, forKeyPath: "text", options: [.old, .new], context: nil)
        label.addObserver(auditor, forKeyPath: "hidden", options: [], context: nil)
        label.addObserver(auditor, forKeyPath: "layer.cornerRadius", options: [], context: nil)
        let observations = [
            toggle.observe(\.isEnabled) { _, _ in auditor.heard.append("enabled") },
            controller.observe(\.title) { _, _ in auditor.heard.append("title") },
            label.observe(\.frame) { _, _ in auditor.heard.append("frame") },
        ]
        label.text = "a"
        label.isHidden = true
        label.layer.cornerRadius = 3
        toggle.isEnabled = false
        controller.title = "b"
        label.frame = CGRect(x: 1, y: 2, width: 3, height: 4)
        #expect(
            auditor.heard == ["text <null> a", "hidden - -", "layer.cornerRadius - -", "enabled", "title", "frame"])
        for observation in observations { observation.invalidate() }
    }

    @Test func whatAFingerChangesIsReported() {
        let controller = UIViewController()
        let toggle = UISwitch()
        let pan = UIPanGestureRecognizer()
        controller.view.addSubview(toggle)
        controller.view.addGestureRecognizer(pan)
        let screen = TestScreen(root: controller)
        var states: [UIGestureRecognizer.State] = []
        var values: [Bool] = []
        let observations = [
            pan.observe(\.state) { pan, _ in states.append(pan.state) },
            toggle.observe(\.isOn) { toggle, _ in values.append(toggle.isOn) },
        ]
        screen.tap(at: toggle.center)
        screen.settle()
        screen.drag(from: CGPoint(x: 300, y: 300), to: CGPoint(x: 400, y: 300))
        #expect(values == [true])
        #expect(states.filter { $0 == .began || $0 == .ended } == [.began, .ended])
        for observation in observations { observation.invalidate() }
    }

    @Test func anObservationHoldsNeitherSide() {
        weak var gone: Dial?
        var observation: NSKeyValueObservation?
        do {
            let dial = Dial()
            gone = dial
            observation = dial.observe(\.level) { _, _ in }
            dial.addObserver(Auditor(), forKeyPath: "level", options: [], context: nil)
            dial.level = 1
        }
        #expect(gone == nil)
        observation?.invalidate()
    }

    @Test func theToolkitsPropertiesAreSetAndReadByName() {
        let label = UILabel()
        label.setValuesForKeys([
            "text": "a", "alpha": 0.5 as Float, "hidden": 1, "textAlignment": 1, "tag": NSNumber(value: 4),
        ])
        label.setValue(NSValue(cgRect: CGRect(x: 1, y: 2, width: 30, height: 40)), forKey: "frame")
        label.setValue(6, forKeyPath: "layer.cornerRadius")
        label.setValue(2, forKeyPath: "layer.transform.scale.x")
        #expect(label.text == "a")
        #expect(label.alpha == 0.5)
        #expect(label.isHidden)
        #expect(label.textAlignment == .center)
        #expect(label.bounds.width == 30)
        #expect(label.layer.cornerRadius == 6)
        #expect(label.transform.a == 2)
        #expect(label.value(forKey: "tag") as? CGFloat == 4)
        #expect(label.value(forKey: "isHidden") as? Bool == true)
        label.setValue(nil, forKey: "text")
        #expect(label.value(forKey: "text") == nil)
        label.setValue("10f", forKeyPath: "layer.cornerRadius")
        #expect(label.layer.cornerRadius == 10)
    }

    @Test func soAreAnAppsOwn() {
        let account = Savings()
        let dial = Dial()
        let needle = UIView()
        account.owner = Person()
        account.setValuesForKeys(["balance": 3.0, "note": "n", "colour": "red"])
        account.setValue("p", forKeyPath: "owner.name")
        dial.setValue(needle, forKey: "needle")
        #expect(account.balance == 3)
        #expect(account.note == "n")
        #expect(account.unknown["colour"] as? String == "red")
        #expect(account.value(forKeyPath: "owner.name") as? String == "p")
        #expect(dial.value(forKey: "needle") as? UIView === needle)
    }

    @Test func aWrongNameOrValueChangesNothing() {
        let label = UILabel()
        label.setValue("x", forKey: "_privateThing")
        label.setValue("x", forKey: "alpha")
        label.setValue(nil, forKey: "tag")
        #expect(label.value(forKey: "_privateThing") == nil)
        #expect(label.alpha == 1)
    }
}
