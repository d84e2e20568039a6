import FingertipTestSupport
import Testing
import UIKit

@MainActor private func page(_ title: String, _ color: UIColor = .white) -> UIViewController {
    let page = Page { $0.view.backgroundColor = color }
    page.title = title
    return page
}

private let wide = CGSize(width: 1200, height: 600)
@MainActor @Suite struct SplitViewTests {
    let split = UISplitViewController(style: .doubleColumn)

    init() {
        split.setViewController(page("Menu", .red), for: .primary)
        split.setViewController(page("Dish", .green), for: .secondary)
    }

    @Test func columnsLieSideBySideAndTheButtonHidesTheFirst() {
        split.preferredPrimaryColumnWidth = 300
        let screen = TestScreen(root: split, size: wide)
        screen.settle()
        #expect(screen.box(of: .red).maxX == 299)
        #expect(screen.box(of: .green).maxX == 1200)
        #expect(split.displayMode == .oneBesideSecondary)
        #expect(split.primaryColumnWidth == 300)
        screen.layoutDirection = .rightToLeft
        #expect(screen.box(of: .red).minX == 901)
        screen.tap("Sidebar")
        #expect(screen.box(of: .red).isNull)
        #expect(split.displayMode == .secondaryOnly)
    }

    @Test func anOverlayComesOnRequestAndGoesWithATapBesideIt() {
        split.preferredSplitBehavior = .overlay
        split.preferredDisplayMode = .secondaryOnly
        let screen = TestScreen(root: split, size: wide)
        split.show(.primary)
        screen.settle()
        #expect(split.displayMode == .oneOverSecondary)
        #expect(!screen.box(of: .red).isNull)
        screen.tap(at: point(1000, 400))
        screen.settle()
        #expect(split.displayMode == .secondaryOnly)
        screen.drag(from: point(2, 300), to: point(300, 300))
        screen.settle()
        #expect(split.displayMode == .oneOverSecondary)
    }

    @Test func aNarrowWindowMakesOneStackAndAWideOneTakesItApart() {
        let screen = TestScreen(root: split, size: wide)
        screen.resize(to: CGSize(width: 390, height: 700))
        screen.settle()
        #expect(split.isCollapsed)
        #expect(screen.box(of: .green).width == 390)
        screen.tap("Back")
        #expect(screen.box(of: .red).width == 390)
        split.viewController(for: .primary)?.showDetailViewController(page("Tea", .blue), sender: nil)
        screen.settle()
        #expect(screen.box(of: .blue).width == 390)
        screen.resize(to: wide)
        screen.settle()
        #expect(!split.isCollapsed)
        #expect(screen.box(of: .red).maxX <= screen.box(of: .blue).minX)
    }

    @Test func thereMayBeThreeColumns() {
        let triple = UISplitViewController(style: .tripleColumn)
        for (column, color) in [
            (UISplitViewController.Column.primary, UIColor.red), (.supplementary, .blue), (.secondary, .green),
        ] { triple.setViewController(page("", color), for: column) }
        triple.preferredDisplayMode = .twoBesideSecondary
        triple.preferredSplitBehavior = .tile
        triple.preferredSupplementaryColumnWidth = 330
        let screen = TestScreen(root: triple, size: wide)
        #expect(screen.box(of: .red).maxX <= screen.box(of: .blue).minX)
        #expect(triple.supplementaryColumnWidth == 330)
        triple.hide(.primary)
        screen.settle()
        #expect(screen.box(of: .blue).minX == 0)
    }

    @Test func aClassicSplitCollapsesOntoItsStack() {
        let classic = UISplitViewController()
        let stack = UINavigationController(rootViewController: page("Menu", .red))
        classic.viewControllers = [stack, page("Dish", .green)]
        let screen = TestScreen(root: classic, size: CGSize(width: 390, height: 700))
        screen.settle()
        #expect(stack.viewControllers.map(\.title) == ["Menu", "Dish"])
        screen.resize(to: wide)
        screen.settle()
        #expect(classic.viewControllers.last?.title == "Dish")
        #expect(stack.viewControllers.count == 1)
    }
}
@MainActor @Suite final class PageViewTests: UIPageViewControllerDataSource, UIPageViewControllerDelegate {
    let pages = [page("0", .red), page("1", .green), page("2", .blue)]
    var heard: [Bool] = []

    func pageViewController(_ pager: UIPageViewController, viewControllerBefore page: UIViewController)
        -> UIViewController?
    { neighbour(of: page, -1) }

    func pageViewController(_ pager: UIPageViewController, viewControllerAfter page: UIViewController)
        -> UIViewController?
    { neighbour(of: page, 1) }

    func pageViewController(
        _ pager: UIPageViewController, didFinishAnimating finished: Bool, previousViewControllers: [UIViewController],
        transitionCompleted completed: Bool
    ) { heard.append(completed) }

    func presentationCount(for pager: UIPageViewController) -> Int { 3 }

    func presentationIndex(for pager: UIPageViewController) -> Int { 0 }

    private func neighbour(of page: UIViewController, _ step: Int) -> UIViewController? {
        pages.first { pages.firstIndex(of: $0) == pages.firstIndex(of: page).map { $0 + step } }
    }

    private func show(
        _ style: UIPageViewController.TransitionStyle,
        _ orientation: UIPageViewController.NavigationOrientation = .horizontal
    ) -> (UIPageViewController, TestScreen) {
        let pager = UIPageViewController(
            transitionStyle: style, navigationOrientation: orientation, options: [.interPageSpacing: 20])
        pager.dataSource = self
        pager.delegate = self
        pager.setViewControllers([pages[0]], direction: .forward, animated: false)
        return (pager, TestScreen(root: pager, size: phone))
    }

    @Test func aLongDragTurnsThePageAndAShortOneDoesNot() {
        let (pager, screen) = show(.scroll)
        screen.slide(from: point(350, 100), to: point(300, 100))
        screen.slide(from: point(350, 100), to: point(50, 100))
        #expect(heard == [false, true])
        #expect(pager.viewControllers == [pages[1]])
        #expect(screen.box(of: .green).width == 400)
        #expect(pages[0].parent == nil)
    }

    @Test func thereIsNothingBeforeTheFirstPage() {
        let (pager, screen) = show(.scroll, .vertical)
        screen.slide(from: point(100, 20), to: point(100, 280))
        #expect(pager.viewControllers == [pages[0]])
        screen.slide(from: point(100, 280), to: point(100, 20))
        #expect(pager.viewControllers == [pages[1]])
    }

    @Test func theAppTurnsPagesUnheardAndATapAtTheEdgeTurnsABook() {
        let (pager, screen) = show(.pageCurl)
        var isFinished = false
        pager.setViewControllers([pages[1]], direction: .forward, animated: true) { isFinished = $0 }
        screen.settle()
        #expect(isFinished)
        #expect(heard == [])
        screen.tap(at: point(390, 150))
        screen.settle()
        #expect(screen.box(of: .blue) == rect(0, 0, 400, 300))
    }
}
@MainActor @Suite final class SearchTests: UISearchResultsUpdating, UISearchBarDelegate {
    var heard: [String] = []

    func updateSearchResults(for search: UISearchController) { heard.append(search.searchBar.text ?? "") }

    func searchBarSearchButtonClicked(_ searchBar: UISearchBar) { heard.append("search") }

    func searchBarCancelButtonClicked(_ searchBar: UISearchBar) { heard.append("cancel") }

    func searchBar(_ searchBar: UISearchBar, selectedScopeButtonIndexDidChange scope: Int) {
        heard.append("scope \(scope)")
    }

    @Test func typingShowsTheResultsAndCancelTakesThemAway() {
        let list = page("Menu", .red)
        let search = UISearchController(searchResultsController: page("Results", .green))
        search.searchResultsUpdater = self
        list.navigationItem.searchController = search
        list.navigationItem.hidesSearchBarWhenScrolling = false
        let screen = TestScreen(
            root: UINavigationController(rootViewController: list), size: CGSize(width: 400, height: 800))
        screen.tap(search.searchBar.searchTextField)
        screen.type("te")
        screen.settle()
        #expect(search.isActive)
        #expect(heard.suffix(2) == ["t", "te"])
        #expect(screen.box(of: .green).width == 400)
        screen.tap("Cancel")
        #expect(!search.isActive)
        #expect(screen.box(of: .green).isNull)
        #expect(search.searchBar.text == "")
    }

    @Test func aBarTellsOfItsButtons() {
        let bar = UISearchBar(frame: rect(0, 0, 400, 130))
        bar.delegate = self
        bar.prompt = "Find a dish"
        bar.barTintColor = .red
        bar.scopeButtonTitles = ["All", "Hot"]
        bar.showsScopeBar = true
        bar.setShowsCancelButton(true, animated: false)
        let screen = TestScreen(root: Page(showing: bar))
        screen.tap(bar.searchTextField)
        screen.type("tea\n")
        screen.tap("Hot")
        screen.tap("Cancel")
        #expect(heard == ["search", "scope 1", "cancel"])
        #expect(bar.text == "tea")
        #expect(screen.labels.contains("Find a dish"))
        #expect(screen.box(of: .red).width == 400)
    }

    @Test func aTokenStandsBeforeTheTextUntilItIsDeleted() {
        let field = UISearchTextField(frame: rect(0, 0, 400, 36))
        field.tokenBackgroundColor = .red
        field.insertToken(UISearchToken(icon: nil, text: "Hot"), at: 0)
        let screen = TestScreen(root: Page(showing: field))
        screen.tap(at: point(300, 18))
        #expect(screen.box(of: .red).maxX <= field.caretRect(for: field.beginningOfDocument).minX)
        field.deleteBackward()
        #expect(field.tokens == [])
        #expect(screen.box(of: .red).isNull)
    }
}
@MainActor @Suite struct BarTests {
    let first = page("Menu")
    let stack: UINavigationController
    let screen: TestScreen

    init() {
        let stack = UINavigationController(rootViewController: first)
        self.stack = stack
        screen = TestScreen(root: stack, size: CGSize(width: 800, height: 600))
    }

    @Test func aToolbarSpreadsItsItemsAndTakesRoom() {
        var taps = 0
        first.toolbarItems = [
            UIBarButtonItem(title: "Left", primaryAction: UIAction { _ in taps += 1 }), .flexibleSpace(),
            UIBarButtonItem(systemItem: .done), .fixedSpace(100),
        ]
        stack.setToolbarHidden(false, animated: true)
        screen.settle()
        screen.tap("Left")
        #expect(taps == 1)
        #expect(screen.frame(of: "Left").minX < 30)
        #expect((660...700).contains(screen.frame(of: "Done").maxX))
        #expect(first.view.safeAreaInsets.bottom == stack.toolbar.frame.height)
        stack.toolbar.setBackgroundImage(.solid(.red), forToolbarPosition: .any, barMetrics: .default)
        #expect(screen.box(of: .red).maxY == 600)
    }

    @Test func aTapHidesTheBarsAndAnotherBringsThemBack() {
        stack.hidesBarsOnTap = true
        screen.tap(at: point(400, 300))
        screen.settle()
        #expect(stack.isNavigationBarHidden)
        screen.tap(at: point(400, 300))
        screen.settle()
        #expect(!stack.isNavigationBarHidden)
        stack.hidesBarsOnSwipe = true
        screen.drag(from: point(400, 400), to: point(400, 200))
        screen.settle()
        #expect(stack.isNavigationBarHidden)
    }

    @Test func anAppearanceColoursTheBarItsTitleAndItsButtons() {
        let look = UINavigationBarAppearance()
        look.configureWithOpaqueBackground()
        look.backgroundColor = .blue
        look.titleTextAttributes = [.foregroundColor: UIColor.red, .font: UIFont.boldSystemFont(ofSize: 30)]
        look.buttonAppearance.normal.backgroundImage = .solid(.green)
        first.navigationItem.scrollEdgeAppearance = look.copy()
        first.navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Edit")
        first.navigationItem.prompt = "Choose"
        first.navigationItem.subtitle = "Today"
        screen.settle()
        #expect(screen.box(of: .blue).width == 800)
        #expect(abs(screen.box(of: .red).midX - 400) < 3)
        #expect(screen.box(of: .green).minX > 700)
        #expect(Set(screen.labels).isSuperset(of: ["Choose", "Today"]))
    }

    @Test func anItemTogglesHidesAndHasItsOwnLook() {
        let item = UIBarButtonItem(title: "Bold")
        item.changesSelectionAsPrimaryAction = true
        item.setBackgroundImage(.solid(.red), for: .normal, barMetrics: .default)
        item.setTitlePositionAdjustment(UIOffset(horizontal: 2, vertical: 0), for: .default)
        first.navigationItem.trailingItemGroups = [item.creatingFixedGroup()]
        #expect(!screen.box(of: .red).isNull)
        screen.tap("Bold")
        #expect(item.isSelected)
        item.isHidden = true
        #expect(!screen.labels.contains("Bold"))
    }

    @Test func aSheetIsLighterThanTheDarkScreenBehindIt() {
        screen.userInterfaceStyle = .dark
        first.present(page("", .systemBackground), animated: true)
        screen.settle()
        #expect(screen.color(at: point(400, 300)).cgColor.isNear(UIColor(rgb: 0x1c1c1e)))
    }

    @Test func aBackActionStandsInForGoingBack() {
        var isAsked = false
        let second = page("Dish")
        second.navigationItem.backAction = UIAction { _ in isAsked = true }
        stack.pushViewController(second, animated: false)
        screen.tap("Back")
        #expect(isAsked)
        #expect(stack.topViewController == second)
    }

    @Test func aBarOfItsOwnPushesAndPopsItems() {
        let bar = UINavigationBar(frame: rect(0, 100, 800, 50))
        first.view.addSubview(bar)
        for title in ["Tea", "Cake"] { bar.pushItem(UINavigationItem(title: title), animated: false) }
        screen.tap("Back")
        #expect(bar.topItem?.title == "Tea")
    }

    @Test func aTabBarTakesItsColoursAndCanHide() {
        let tabs = UITabBarController()
        tabs.viewControllers = [page("Tea"), page("Cake")]
        tabs.viewControllers?[0].tabBarItem.image = .solid(.black, 20, 20)
        let look = UITabBarAppearance()
        look.backgroundColor = .blue
        look.stackedLayoutAppearance.selected.iconColor = .red
        look.inlineLayoutAppearance.selected.iconColor = .red
        tabs.tabBar.standardAppearance = look
        let screen = TestScreen(root: tabs, size: phone)
        #expect(screen.box(of: .blue).width == 400)
        #expect(!screen.box(of: .red).isNull)
        tabs.setTabBarHidden(true, animated: true)
        screen.settle()
        #expect(screen.box(of: .blue).isNull)
    }

    @Test(arguments: [(point(400, 100), UIPopoverArrowDirection.up), (point(400, 550), .down)])
    func aPopoverPointsAtItsSource(place: CGPoint, direction: UIPopoverArrowDirection) {
        let content = page("", .red)
        content.modalPresentationStyle = .popover
        content.preferredContentSize = CGSize(width: 200, height: 200)
        content.popoverPresentationController?.sourceView = first.view
        content.popoverPresentationController?.sourceRect = CGRect(origin: place, size: .zero)
        content.popoverPresentationController?.permittedArrowDirections = [.up, .down]
        first.present(content, animated: true)
        screen.settle()
        let box = screen.box(of: .red)
        #expect(content.popoverPresentationController?.arrowDirection == direction)
        #expect(box.width == 200)
        #expect(abs((direction == .up ? box.minY : box.maxY) - place.y) < 4)
        #expect(box.height > 205)
    }

    @Test func anEmptyScreenSaysWhyAndOffersAButton() {
        var isPressed = false
        var empty = UIContentUnavailableConfiguration.search()
        empty.secondaryText = "Check the spelling"
        empty.button.title = "Again"
        empty.buttonProperties.primaryAction = UIAction { _ in isPressed = true }
        first.contentUnavailableConfiguration = empty
        screen.tap("Again")
        #expect(isPressed)
        #expect(abs(screen.frame(of: "No Results").midX - 400) < 1)
        first.contentUnavailableConfiguration = UIContentUnavailableConfiguration.loading()
        #expect(screen.labels.contains("Loading…"))
        #expect(!screen.labels.contains("Again"))
    }
}
