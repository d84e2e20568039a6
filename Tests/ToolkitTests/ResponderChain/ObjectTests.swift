import FingertipTestSupport
import Testing
import UIKit

private final class ShapeView: UIView {
    var converted = 0

    override class var layerClass: AnyClass { CAShapeLayer.self }
    override var layer: CAShapeLayer { super.layer as! CAShapeLayer }
    override var description: String { "shape" }
    override var firstBaselineAnchor: NSLayoutYAxisAnchor { centerYAnchor }

    override func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
        converted += 1
        return super.convert(point, from: view)
    }
}

private final class OwnItemController: UIViewController {
    private let item = UINavigationItem(title: "own")

    override var navigationItem: UINavigationItem { item }
}

private final class CaretlessField: UITextField {
    override func caretRect(for position: UITextPosition) -> CGRect { .zero }
}

private final class SizeWatcher: UIPresentationController, UIViewControllerTransitioningDelegate {
    var sizes: [CGSize] = []

    override func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {
        sizes.append(size)
    }

    func presentationController(
        forPresented presented: UIViewController, presenting: UIViewController?, source: UIViewController
    ) -> UIPresentationController? { self }
}

private final class FixedTouch: UITouch {
    override func location(in view: UIView?) -> CGPoint { CGPoint(x: 3, y: 4) }
}

@MainActor struct ObjectTests {
    @Test func whatIsAnObjectOnIOSIsOneHere() {
        let objects: [NSObject] = [
            UIView(), UIViewController(), UITapGestureRecognizer(), CALayer(), CABasicAnimation(), UIColor.red,
            UIImage(),
            UIFont.systemFont(ofSize: 9), UIBezierPath(), UITouch(), UIEvent(), UIBarButtonItem(), UILayoutGuide(),
            UICollectionViewFlowLayout(), UIScreen.main, UITraitCollection(),
        ]
        #expect(Set(objects).count == objects.count)
        #expect(NSArray(array: objects).index(of: UIColor(red: 1, green: 0, blue: 0, alpha: 1)) == 5)
    }

    @Test func indexPathsAreFoundations() {
        var path: Foundation.IndexPath = IndexPath(row: 2, section: 1)
        path.item = 5
        #expect(Array(path) == [1, 5])
        #expect(NSIndexPath(row: 2, section: 1).row == 2)
    }

    @Test func theToolkitCallsAnAppsOverrides() {
        let shape = ShapeView(frame: rect(0, 0, 50, 50))
        let controller = OwnItemController()
        let stack = UINavigationController(rootViewController: controller)
        let screen = TestScreen(root: stack)
        controller.view.addSubview(shape)
        screen.settle()
        #expect(stack.navigationBar.topItem?.title == "own")
        #expect(shape.layer.path == nil)
        #expect("\(shape)" == "shape")
        #expect(
            shape.firstBaselineAnchor.constraint(equalToSystemSpacingBelow: shape.topAnchor, multiplier: 1)
                .firstAttribute == .centerY)
        _ = UITouch().location(in: shape)
        #expect(shape.converted == 1)
        #expect(FixedTouch().preciseLocation(in: nil) == CGPoint(x: 3, y: 4))
    }

    @Test(arguments: [false, true]) func anOverrideCanHideTheCaret(hides: Bool) {
        let field = hides ? CaretlessField(frame: rect(0, 0, 200, 40)) : UITextField(frame: rect(0, 0, 200, 40))
        field.tintColor = .red
        let screen = TestScreen(field)
        field.becomeFirstResponder()
        screen.wait(0.1)
        #expect((0..<10).contains { screen.color(at: point(CGFloat($0), 20)) == .red } == !hides)
    }

    @Test func aPresentationControllerHearsOfANewSize() {
        let root = UIViewController()
        let sheet = UIViewController()
        let watcher = SizeWatcher(presentedViewController: sheet, presenting: root)
        let screen = TestScreen(root: root)
        sheet.modalPresentationStyle = .custom
        sheet.transitioningDelegate = watcher
        root.present(sheet, animated: false)
        screen.resize(to: CGSize(width: 500, height: 400))
        #expect(watcher.sizes == [CGSize(width: 500, height: 400)])
    }

    @Test func theApplicationIsFoundByName() {
        #expect(UIApplication.value(forKeyPath: "sharedApplication") as? UIApplication === UIApplication.shared)
        #expect(UIApplication.value(forKeyPath: "sharedApplication.accessibilityViewIsModal") as? Bool == false)
    }

    @Test func aDimmedTintIsGreyAllTheWayDown() {
        let outer = UIView()
        let inner = UIView()
        outer.addSubview(inner)
        outer.tintColor = .red
        outer.tintAdjustmentMode = .dimmed
        #expect(Set(inner.tintColor.cgColor.components?.prefix(3) ?? []).count == 1)
        inner.tintAdjustmentMode = .normal
        #expect(inner.tintColor == .red)
    }

    @Test func coloursAndGeometrySurviveAnArchive() throws {
        let archiver = NSKeyedArchiver(requiringSecureCoding: false)
        archiver.encode(UIColor.orange, forKey: "colour")
        archiver.encode(rect(1, 2, 3, 4), forKey: "area")
        let unarchiver = try NSKeyedUnarchiver(forReadingFrom: archiver.encodedData)
        unarchiver.requiresSecureCoding = false
        #expect(unarchiver.decodeObject(forKey: "colour") as? UIColor == .orange)
        #expect(unarchiver.decodeCGRect(forKey: "area") == rect(1, 2, 3, 4))
        #expect(UIView(coder: unarchiver) == nil)
    }

    @Test func thePropertiesOfEveryKindOfObjectCanBeObservedWithoutThePlugin() {
        let item = UIBarButtonItem()
        let layer = CAShapeLayer()
        var heard: [String] = []
        let observations = [
            item.observe(\.isEnabled) { _, _ in heard.append("item") },
            layer.observe(\.lineWidth) { _, _ in heard.append("layer") },
        ]
        item.setValue(false, forKey: "enabled")
        layer.lineWidth = 3
        #expect(heard == ["item", "layer"])
        for observation in observations { observation.invalidate() }
    }
}
