import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct BarMemberTests {
    let page = Page()
    let stack: UINavigationController
    let screen: TestScreen

    init() {
        let stack = UINavigationController(navigationBarClass: nil, toolbarClass: nil)
        stack.viewControllers = [page]
        self.stack = stack
        screen = TestScreen(root: stack, size: CGSize(width: 800, height: 600))
    }

    @Test func itemsAreSetWithAnimationAndOneOpensAMenu() {
        var chosen = ""
        let menu = UIMenu(title: "Size", children: [UIAction(title: "Large") { chosen = $0.title }])
        page.navigationItem.setLeftBarButton(UIBarButtonItem(title: "Order", menu: menu), animated: true)
        page.navigationItem.setRightBarButtonItems(
            [
                UIBarButtonItem(title: "Pay", style: .done, target: nil, action: nil),
                UIBarButtonItem(customView: UIView(rect(0, 0, 30, 30), color: .red)),
            ], animated: true)
        screen.settle()
        #expect(screen.box(of: .red).maxX <= screen.frame(of: "Pay").minX)
        screen.tap("Order")
        #expect(screen.labels.contains("Size"))
        #expect(screen.view(labeled: "Large")?.accessibilityActivate() == true)
        screen.settle()
        #expect(chosen == "Large")
    }

    @Test func theBackButtonWearsWhatTheItemBehindSays() {
        let back = UIBarButtonItem(title: "Menu")
        back.setBackButtonBackgroundImage(.solid(.red), for: .normal, barMetrics: .default)
        page.navigationItem.backBarButtonItem = back
        let next = Page()
        stack.pushViewController(next, animated: false)
        stack.navigationBar.setBackgroundImage(.solid(.blue), for: .default)
        #expect(screen.box(of: .red).minX < 20)
        #expect(screen.box(of: .blue).width == 800)
        next.navigationItem.setHidesBackButton(true, animated: true)
        screen.settle()
        #expect(screen.box(of: .red).isNull)
    }

    @Test func anItemKeepsItsAdjustments() {
        let item = UIBarButtonItem(image: nil, style: .plain, target: nil, action: nil)
        let offset = UIOffset(horizontal: 1, vertical: 2)
        item.setBackButtonTitlePositionAdjustment(offset, for: .default)
        item.setBackgroundVerticalPositionAdjustment(3, for: .default)
        item.setBackButtonBackgroundVerticalPositionAdjustment(4, for: .compact)
        #expect(item.backButtonTitlePositionAdjustment(for: .default) == offset)
        #expect(item.titlePositionAdjustment(for: .default) == .zero)
        #expect(item.backgroundVerticalPositionAdjustment(for: .default) == 3)
        #expect(item.backButtonBackgroundVerticalPositionAdjustment(for: .compact) == 4)
    }

    @Test func barsOfTheirOwnShowTheirItems() {
        let tabs = UITabBar(frame: rect(0, 200, 800, 50))
        tabs.items = [
            UITabBarItem(tabBarSystemItem: .favorites, tag: 0), UITabBarItem(title: "Tea", image: nil, tag: 1),
        ]
        tabs.items?[1].badgeValue = "3"
        let tools = UIToolbar(frame: rect(0, 300, 800, 0))
        tools.sizeToFit()
        tools.setShadowImage(.solid(.green, 1, 1), forToolbarPosition: .any)
        let look = UIToolbarAppearance(barAppearance: UIBarAppearance())
        look.configureWithTransparentBackground()
        tools.standardAppearance = look.copy()
        tools.setItems([UIBarButtonItem(barButtonSystemItem: .save, target: nil, action: nil)], animated: true)
        for bar in [tabs, tools] { page.view.addSubview(bar) }
        screen.tap("Tea")
        #expect(tabs.selectedItem?.tag == 1)
        #expect(!screen.box(of: .systemRed).isNull)
        #expect(screen.frame(of: "Save").midY == tools.frame.midY)
    }

    @Test func aContextMenuTellsOfItsComingAndGoing() {
        final class Offer: UIContextMenuInteractionDelegate {
            var heard: [String] = []

            func contextMenuInteraction(
                _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
            ) -> UIContextMenuConfiguration? {
                UIContextMenuConfiguration(actionProvider: { _ in
                    UIMenu(children: []).replacingChildren([UIAction(title: "Copy") { _ in }])
                })
            }

            func contextMenuInteraction(
                _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
                animator: (any UIContextMenuInteractionAnimating)?
            ) {
                animator?.addAnimations { self.heard.append("comes") }
            }

            func contextMenuInteraction(
                _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
                animator: (any UIContextMenuInteractionAnimating)?
            ) {
                animator?.addCompletion { self.heard.append("went") }
            }
        }
        let offer = Offer()
        let interaction = UIContextMenuInteraction(delegate: offer)
        screen.wait(0)
        page.view.addInteraction(interaction)
        screen.press(at: point(400, 300), for: 1)
        #expect(screen.labels.contains("Copy"))
        page.view.removeInteraction(interaction)
        screen.settle()
        #expect(offer.heard == ["comes", "went"])
        #expect(!screen.labels.contains("Copy"))
    }

    @Test func aSearchControllerTellsItsDelegateAndItsDimmingCancels() {
        final class Watcher: UISearchControllerDelegate, UISearchBarDelegate {
            var heard: [String] = []

            func didPresentSearchController(_ search: UISearchController) { heard.append("on") }

            func didDismissSearchController(_ search: UISearchController) { heard.append("off") }
        }
        let watcher = Watcher()
        let search = UISearchController()
        search.delegate = watcher
        search.searchBar.delegate = watcher
        search.obscuresBackgroundDuringPresentation = true
        search.searchBar.scopeButtonTitles = ["All", "Hot"]
        search.searchBar.showsBookmarkButton = true
        search.searchBar.setImage(.solid(.red), for: .search, state: .normal)
        search.searchBar.setSearchFieldBackgroundImage(.solid(.green), for: .normal)
        page.navigationItem.preferredSearchBarPlacement = .stacked
        page.navigationItem.searchController = search
        screen.onScreenKeyboard = .off
        screen.settle()
        #expect(screen.box(of: .green).width > 600)
        search.searchBar.becomeFirstResponder()
        screen.settle()
        screen.tap("Hot")
        screen.tap(at: point(400, 500))
        screen.settle()
        #expect(watcher.heard == ["on", "off"])
        #expect(search.searchBar.selectedScopeButtonIndex == 1)
    }

    @Test func aPopoverBecomesASheetInANarrowWindowAndATapOutsideDismissesIt() {
        for (width, isSheet) in [(390.0, true), (800, false)] {
            screen.resize(to: CGSize(width: width, height: 600))
            let content = Page()
            content.modalPresentationStyle = .popover
            content.popoverPresentationController?.sourceView = page.view
            page.present(content, animated: false)
            screen.settle()
            #expect((content.presentationController is UISheetPresentationController) == isSheet)
            if isSheet { content.dismiss(animated: false) } else { screen.tap(at: point(5, 595)) }
            screen.settle()
            #expect(page.presentedViewController == nil)
        }
    }

    @Test func aCustomAnimatorIsToldOfBothControllers() {
        final class Swap: NSObject, UINavigationControllerDelegate, UIViewControllerAnimatedTransitioning {
            var frames: [CGRect] = []

            func navigationController(
                _ stack: UINavigationController, animationControllerFor operation: UINavigationController.Operation,
                from: UIViewController, to: UIViewController
            ) -> (any UIViewControllerAnimatedTransitioning)? { self }

            func transitionDuration(using context: (any UIViewControllerContextTransitioning)?) -> TimeInterval { 0 }

            func animateTransition(using context: any UIViewControllerContextTransitioning) {
                frames = [
                    context.viewController(forKey: .from).map(context.initialFrame),
                    context.viewController(forKey: .to).map(context.finalFrame),
                ].compactMap(\.self)
                context.view(forKey: .to).map(context.containerView.addSubview)
                context.completeTransition(true)
            }
        }
        let swap = Swap()
        screen.wait(0)
        stack.delegate = swap
        stack.pushViewController(Page(), animated: true)
        screen.settle()
        #expect(swap.frames == [rect(0, 0, 800, 600), rect(0, 0, 800, 600)])
    }

    @Test func anAppearanceReachesEveryKindOfBar() {
        screen.wait(0)
        let looks = (
            bar: UINavigationBarAppearance(idiom: .pad), tools: UIToolbarAppearance(), tabs: UITabBarAppearance()
        )
        looks.bar.backgroundColor = .red
        looks.bar.setBackIndicatorImage(.solid(.black), transitionMaskImage: nil)
        looks.tools.backgroundColor = .green
        looks.tabs.backgroundColor = .blue
        UINavigationBar.appearance().standardAppearance = looks.bar
        UINavigationBar.appearance().scrollEdgeAppearance = looks.bar
        UIToolbar.appearance().standardAppearance = looks.tools
        UITabBar.appearance().standardAppearance = looks.tabs.copy()
        UIBarButtonItem.appearance().setTitleTextAttributes(
            [.foregroundColor: UIColor.magenta, .font: UIFont.boldSystemFont(ofSize: 30)], for: .normal)
        let tools = UIToolbar(frame: rect(0, 200, 800, 50))
        tools.items = [UIBarButtonItem(title: "Pay")]
        for bar in [UINavigationBar(frame: rect(0, 100, 800, 50)), tools, UITabBar(frame: rect(0, 300, 800, 50))] {
            page.view.addSubview(bar)
        }
        #expect([UIColor.green, .blue].map { screen.box(of: $0).width } == [800, 800])
        #expect(screen.color(at: point(400, 120)) == .red)
        #expect(tools.frame.contains(screen.box(of: .magenta)))
    }

    @Test func aSplitsDelegateThatAnswersNothingChangesNothing() {
        final class Silent: UISplitViewControllerDelegate {}
        let silent = Silent()
        for split in [UISplitViewController(style: .doubleColumn), UISplitViewController()] {
            let pages = [Page(), Page(), Page()]
            split.delegate = silent
            split.viewControllers = [UINavigationController(rootViewController: pages[0]), pages[1]]
            let screen = TestScreen(root: split, size: CGSize(width: 1200, height: 600))
            split.preferredDisplayMode = .secondaryOnly
            screen.settle()
            split.preferredDisplayMode = .oneBesideSecondary
            screen.resize(to: CGSize(width: 390, height: 700))
            pages[0].showDetailViewController(pages[2], sender: nil)
            screen.settle()
            #expect(pages.map { $0.viewIfLoaded?.window != nil } == [false, false, true])
            screen.resize(to: CGSize(width: 1200, height: 600))
            screen.settle()
            #expect(pages.map { $0.viewIfLoaded?.window != nil } == [true, false, true])
            #expect(pages[2].splitViewController === split)
        }
    }

    @Test func theKeyboardHidesTheBarsIfAsked() {
        let field = UITextField(frame: rect(0, 100, 200, 40))
        page.view.addSubview(field)
        stack.hidesBarsWhenKeyboardAppears = true
        screen.onScreenKeyboard = .on
        screen.tap(field)
        screen.settle()
        #expect(stack.isNavigationBarHidden)
    }
}
