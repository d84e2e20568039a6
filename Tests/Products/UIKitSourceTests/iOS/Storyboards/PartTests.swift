import FingertipTestSupport
import FingertipTesting
import Testing
import UIKit

@MainActor @Suite struct StoryboardPartTests {
    let storyboard = UIStoryboard(name: "Parts", bundle: nil)

    @Test func barsPickersAndTextsAreAsTheFileSays() {
        let controller = storyboard.instantiateViewController(withIdentifier: "Parts")
        let screen = TestScreen(root: controller)

        func part<View: UIView>(_ tag: Int, _: View.Type) -> View? { controller.view.viewWithTag(tag) as? View }
        #expect(part(1, UISearchBar.self)?.scopeButtonTitles == ["All", "Hot"])
        #expect(part(1, UISearchBar.self)?.keyboardType == .URL)
        #expect(part(2, UIToolbar.self)?.barStyle == .black)
        #expect(screen.labels.contains("Save"))
        #expect(part(3, UIDatePicker.self)?.date == Date(timeIntervalSinceReferenceDate: 86_400))
        #expect(screen.accessibilityElements.contains { $0.accessibilityValue == "Januar" })
        #expect(part(4, UIPickerView.self) != nil)
        #expect(part(5, UITextView.self)?.dataDetectorTypes == .link)
        #expect(part(5, UITextView.self)?.textAlignment == .center)
        #expect(part(6, UISearchTextField.self) != nil)
        #expect(part(7, UIColorWell.self)?.supportsAlpha == false)
        #expect(part(8, UIVisualEffectView.self)?.effect is UIVibrancyEffect)
        #expect(part(9, UIButton.self)?.titleLabel?.font.pointSize == 30)
        #expect(part(10, UIImageView.self)?.backgroundColor == .red)
        #expect(part(11, UIStepper.self)?.value == 3)
        #expect(part(12, UINavigationBar.self)?.topItem?.prompt == "Choose")
        #expect(part(13, UITabBar.self)?.items?.count == 1)
        #expect(controller.toolbarItems?.first?.title == "Pay")
    }

    @Test func containersAreAsTheFileSays() {
        let split = storyboard.instantiateViewController(withIdentifier: "Split") as? UISplitViewController
        let pages = storyboard.instantiateViewController(withIdentifier: "Pages") as? UIPageViewController
        #expect(split?.style == .doubleColumn)
        #expect(split?.viewController(for: .primary)?.title == "Menu")
        #expect(split?.viewController(for: .secondary)?.title == "Dish")
        #expect(pages?.transitionStyle == .scroll)
        #expect(pages?.navigationOrientation == .vertical)
    }

    @Test func aControllerFindsNoKeysOfItsOwnInAStoryboard() {
        var found: [Bool] = []
        let controller: UIViewController = storyboard.instantiateViewController(identifier: "Parts") { coder in
            found = [
                coder.containsValue(forKey: "a"), coder.decodeBool(forKey: "a"), coder.decodeInteger(forKey: "a") != 0,
                coder.decodeInt32(forKey: "a") != 0, coder.decodeInt64(forKey: "a") != 0,
                coder.decodeFloat(forKey: "a") != 0, coder.decodeDouble(forKey: "a") != 0, coder.error != nil,
                !coder.allowsKeyedCoding,
            ]
            return UIViewController(coder: coder)
        }
        #expect(found == Array(repeating: false, count: 9))
        #expect(controller.toolbarItems?.count == 1)
    }

    @Test func aSegueOfAClosureRunsIt() {
        var count = 0
        UIStoryboardSegue(identifier: nil, source: UIViewController(), destination: UIViewController()) { count += 1 }
            .perform()
        #expect(count == 1)
    }

    @Test func aButtonHasAnAttributedTitleAndAMenuAndAnItemASegue() {
        let controller = storyboard.instantiateViewController(withIdentifier: "Menus")
        let stack = UINavigationController(rootViewController: controller)
        let screen = TestScreen(root: stack)
        screen.tap("Size")
        screen.tap("Large")
        #expect((controller.view.viewWithTag(1) as? UIButton)?.menu?.selectedElements.map(\.title) == ["Large"])
        screen.tap("Next")
        #expect(stack.topViewController?.title == "Dish")
    }
}
