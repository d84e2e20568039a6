import FingertipTesting
import Testing
import UIKit

@MainActor @Suite struct SegueTests {
    let tabs: UITabBarController
    let stack: UINavigationController
    let first: FirstController
    let screen: TestScreen

    init() throws {
        screen = TestScreen(root: UIViewController())
        storyboardLog = []
        tabs = try #require(
            UIStoryboard(name: "Segues", bundle: nil).instantiateInitialViewController() as? UITabBarController)
        stack = try #require(tabs.viewControllers?.first as? UINavigationController)
        first = try #require(stack.topViewController as? FirstController)
        screen.window.rootViewController = tabs
        screen.settle()
        #expect(storyboardLog == ["prepare embed, view false", "first loaded with 1 child"])
    }

    func tap(_ title: String) throws {
        storyboardLog = []
        screen.tap(try #require(screen.view(labeled: title)))
        screen.settle()
    }

    func perform(_ identifier: String, on controller: UIViewController?) {
        controller?.performSegue(withIdentifier: identifier, sender: "tea")
        screen.settle()
    }

    @Test func relationshipsReferencesAndContainersAreFilled() throws {
        #expect(tabs.viewControllers?.last is DetailController)
        #expect(stack.tabBarItem.title == "Favorites")
        #expect(stack.navigationBar.prefersLargeTitles)
        let child = try #require(first.children.first as? DetailController)
        #expect(
            child.view.convert(child.view.bounds, to: first.view) == CGRect(x: 400, y: 200, width: 300, height: 200))
    }

    @Test func aButtonsSegueAsksFirstAndOneFromCodeDoesNot() throws {
        first.allowsSegues = false
        try tap("Next")
        #expect(stack.viewControllers == [first])
        perform("next", on: first)
        #expect(storyboardLog == ["prepare next, view false"])
        #expect(stack.topViewController is SecondController)
    }

    @Test func aPopoverPointsAtItsAnchor() throws {
        try tap("Peek")
        #expect(storyboardLog == ["prepare peek, view false"])
        #expect(first.presentedViewController is SecondController)
        #expect(
            (first.presentedViewController?.popoverPresentationController?.sourceView as? UIButton)?.currentTitle
                == "Next")
    }

    @Test func aCustomSegueIsMadeByItsOwnInitializerAndDoesTheChange() {
        perform("swap", on: first)
        #expect(storyboardLog.last == "custom swap")
        #expect(stack.visibleViewController === first)
    }

    @Test func aDetailIsPresentedWhereThereIsNoSplitView() {
        perform("detail", on: first)
        #expect(tabs.presentedViewController is SecondController)
    }

    @Test func aSegueActionMakesTheDestination() {
        perform("made", on: first)
        #expect((first.presentedViewController as? SecondController)?.note == "tea by made")
        #expect(first.presentedViewController?.modalPresentationStyle == .fullScreen)
    }

    @Test func aRelationshipsActionGoesToTheSourceOfTheSegue() {
        perform("wrapped", on: first)
        #expect((first.presentedViewController?.children.first as? SecondController)?.note == "tea by wrapped")
    }

    @Test(arguments: [["next"], ["made"], ["wrapped"], ["next", "deeper"], ["made", "deeper", "deeper"]])
    func unwindingGoesBackThroughAnyWay(segues: [String]) throws {
        var top: UIViewController? = first
        for identifier in segues {
            perform(identifier, on: top)
            top = top?.presentedViewController ?? stack.topViewController
            top = top?.children.first ?? top
        }
        storyboardLog = []
        perform("home", on: top)
        #expect(storyboardLog == ["second prepares for FirstController", "home from SecondController"])
        #expect(stack.viewControllers == [first])
        #expect(tabs.presentedViewController == nil)
    }

    @Test func anUnknownSegueChangesNothing() {
        perform("nowhere", on: first)
        #expect(stack.visibleViewController === first)
    }
}
