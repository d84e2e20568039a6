import FingertipTestSupport
import Testing
import UIKit

/// Sets each property of each class by its name, on an object that is on a screen, and reads it back.
@MainActor @Suite struct PropertyTests {
    /// These keep to a range, or follow from others that the test has left as they were.
    private static let adjusted: Set<String> = [
        "currentPage", "selectedSegmentIndex", "zoomScale", "selectedScopeButtonIndex", "countDownDuration",
        "selectedIndex",
    ]

    private static var views: [UIView] {
        [
            UIView(), UILabel(), UIImageView(), UIButton(), UIControl(), UISlider(), UIStepper(), UISwitch(),
            UIPageControl(), UISegmentedControl(items: ["a", "b"]), UIProgressView(),
            UIActivityIndicatorView(style: .large), UIVisualEffectView(effect: nil), UIRefreshControl(), UIStackView(),
            UIScrollView(), UITextField(), UITextView(), UISearchTextField(), UISearchBar(),
            UIToolbar(), UINavigationBar(), UITabBar(), UIPickerView(), UIDatePicker(), UIColorWell(), UITableView(),
            UITableViewCell(), UITableViewHeaderFooterView(), UICollectionViewCell(),
            UICollectionViewListCell(),
            UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout()),
        ]
    }

    private static var controllers: [UIViewController] {
        [
            UIViewController(), UINavigationController(rootViewController: UIViewController()), UITabBarController(),
            UISplitViewController(style: .tripleColumn), UITableViewController(),
            UIPageViewController(transitionStyle: .scroll, navigationOrientation: .horizontal),
            UISearchController(searchResultsController: nil), UIColorPickerViewController(),
            UICollectionViewController(collectionViewLayout: UICollectionViewFlowLayout()), UIImagePickerController(),
            UIFontPickerViewController(),
        ]
    }

    private static var others: [NSObject] {
        [
            UIBarButtonItem(), UITabBarItem(), UINavigationItem(), UINavigationBarAppearance(), UITabBarAppearance(),
            UIToolbarAppearance(), UICollectionViewFlowLayout(),
            UICollectionViewLayoutAttributes(), UIDynamicItemBehavior(), UIGravityBehavior(), UIPushBehavior(),
            UIFieldBehavior.dragField(), UICollisionBehavior(),
        ]
    }

    /// Returns a value of a type that differs from another, or nil for a type that is not simple.
    private func another(_ type: Any.Type, than old: Any?) -> AnyHashable? {
        let samples: [(Any.Type, Any.Type, AnyHashable)] = [
            (Bool.self, Bool?.self, old as? Bool != true), (Int.self, Int?.self, old as? Int == 2 ? 1 : 2),
            (Double.self, Double?.self, old as? Double == 0.5 ? 1.0 : 0.5),
            (Float.self, Float?.self, Float(0.5)), (String.self, String?.self, "Tea"),
            (UIColor.self, UIColor?.self, UIColor.magenta), (UIImage.self, UIImage?.self, UIImage.solid(.red)),
            (UIFont.self, UIFont?.self, UIFont.systemFont(ofSize: 29)),
            (UIEdgeInsets.self, UIEdgeInsets?.self, UIEdgeInsets(top: 21, left: 22, bottom: 23, right: 24)),
            (CGSize.self, CGSize?.self, CGSize(width: 31, height: 32)), (UIView.self, UIView?.self, UIView()),
            (UIMenu.self, UIMenu?.self, UIMenu(children: [UIAction { _ in }])),
            (UIBarButtonItem.self, UIBarButtonItem?.self, UIBarButtonItem(title: "Tea")),
            ([UIBarButtonItem].self, [UIBarButtonItem]?.self, [UIBarButtonItem(title: "Tea")]),
            (
                [UIBarButtonItemGroup].self, [UIBarButtonItemGroup]?.self,
                [UIBarButtonItem(title: "Tea").creatingFixedGroup()]
            ), (UIAction.self, UIAction?.self, UIAction { _ in }),
        ]
        if let sample = samples.first(where: { $0.0 == type || $0.1 == type }) { return sample.2 }
        return (old as? any RawRepresentable)?.next
    }

    private func check(_ object: NSObject, after change: () -> Void = {}) {
        for (name, path) in ClassDescription.properties(of: type(of: object)).sorted(by: { $0.key < $1.key }) {
            guard let property = Property(named: name, of: object), property.isSettable else { continue }
            let old = property.rawValue
            guard name != "view", let new = another(type(of: path).valueType, than: old) else {
                // What is of any other type can at least be given back.
                if !name.lowercased().contains("view") { property.set(old) }
                continue
            }
            property.set(new.base)
            let key = "\(type(of: object)).\(name)"
            #expect(
                property.rawValue as? AnyHashable == new || Self.adjusted.contains(name),
                "\(key)")
            change()
            property.set(old)
        }
    }

    @Test func viewsKeepWhatIsSet() {
        for view in Self.views {
            let screen = TestScreen(view)
            view.frame = rect(0, 0, 300, 100)
            check(view) { screen.wait(0) }
        }
    }

    @Test func controllersKeepWhatIsSet() {
        for controller in Self.controllers {
            let screen = TestScreen(root: controller, size: CGSize(width: 1200, height: 600))
            check(controller) { screen.wait(0) }
        }
    }

    @Test func otherObjectsKeepWhatIsSet() {
        for object in Self.others { check(object) }
    }
}

extension RawRepresentable {
    /// The next case of an enumeration of integers.
    fileprivate var next: AnyHashable? {
        (rawValue as? Int).flatMap { ($0 + 1) as? RawValue }.flatMap(Self.init) as? AnyHashable
    }
}
