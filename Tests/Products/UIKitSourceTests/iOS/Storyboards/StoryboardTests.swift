import FingertipTesting
import Testing
import UIKit

extension WiredController {
    @IBAction private func hidden(_ sender: UIButton, forEvent event: UIEvent) {
        storyboardLog.append("hidden, \(event.type)")
    }
}

@MainActor @Suite struct StoryboardTests {
    let storyboard = UIStoryboard(name: "Objects", bundle: nil)

    func show<Controller: UIViewController>(_ identifier: String, inStack: Bool = false) -> (Controller, TestScreen) {
        let controller: Controller = storyboard.instantiateViewController(identifier: identifier)
        let screen = TestScreen(root: inStack ? UINavigationController(rootViewController: controller) : controller)
        screen.settle()
        storyboardLog = []
        return (controller, screen)
    }

    @Test func objectsAreMadeThenConnectedThenAwakened() throws {
        storyboardLog = []
        let controller = try #require(storyboard.instantiateInitialViewController() as? WiredController)
        #expect(storyboardLog == ["controller awake, Wired, view false", "helper awake, outlet true"])
        #expect(controller.storyboard === storyboard)
        storyboardLog = []
        controller.loadViewIfNeeded()
        #expect(
            storyboardLog == [
                "badge made 120 wide, 1 subview, outlet false, count 0", "badge awake, outlet true, count 3",
                "loaded, outlet true",
            ])
    }

    @Test func outletsAndInspectableValuesArrive() {
        let (controller, _): (WiredController, _) = show("wired")
        #expect(controller.buttons.map(\.currentTitle) == ["Three", "One", "Two"])
        #expect(controller.badge.caption == "Tea")
        #expect(controller.badge.isRound)
        #expect(controller.badge.layer.borderWidth == 2)
        #expect(controller.badge.layer.cornerRadius == 7)
        #expect(controller.badge.subviews.first?.layer.cornerRadius == 5)
        #expect(controller.badge.alpha == 0.5)
        #expect(controller.spare?.frame.size == CGSize(width: 33, height: 44))
        #expect(controller.navigationItem.rightBarButtonItem?.title == "Save (1)")
        #expect(controller.quote.text == "\"\\(fatalError())\"\n#\"\\")
    }

    @Test func actionsReachTheirTargets() throws {
        let (controller, screen): (WiredController, _) = show("wired")
        for title in ["One", "Two", "Three", "Four", "Five"] { screen.tap(try #require(screen.view(labeled: title))) }
        screen.tap(at: controller.badge.center, count: 2)
        #expect(
            storyboardLog == [
                "pressed by UIButton", "pressed Two", "climbed", "counted", "hidden, touches",
                "pressed by UITapGestureRecognizer",
            ])
    }

    @Test(arguments: ["wired", "list", "form", "grid", "layout"]) func aSceneIsFreedWithItsController(
        identifier: String
    ) {
        weak var controller: UIViewController?
        weak var view: UIView?
        let screen = TestScreen()
        do {
            let made = storyboard.instantiateViewController(withIdentifier: identifier)
            screen.window.rootViewController = made
            screen.settle()
            controller = made
            view = made.view
        }
        screen.window.rootViewController = UIViewController()
        screen.settle()
        #expect(controller == nil)
        #expect(view == nil)
    }

    @Test func constraintsSpringsAndSizeClassesPlaceTheViews() throws {
        let (controller, screen): (UIViewController, _) = show("layout")
        controller.additionalSafeAreaInsets.top = 40
        let views = try (1...4).map { try #require(controller.view.viewWithTag($0)) }
        let roomy = [
            CGRect(x: 8, y: 50, width: 160, height: 90), CGRect(x: 176, y: 50, width: 50, height: 50),
            CGRect(x: 1250, y: 0, width: 30, height: 30), CGRect(x: 1180, y: 700, width: 80, height: 80),
        ]
        screen.settle()
        #expect(views.map(\.frame) == roomy)

        screen.resize(to: CGSize(width: 400, height: 800))
        screen.settle()
        #expect(views[1].frame == CGRect(x: 8, y: 50, width: 50, height: 25))
        #expect(views[1].alpha == 0.5)
        #expect(views[2].superview == nil)
        screen.resize(to: CGSize(width: 400, height: 300))
        #expect(views[1].alpha == 0.25)

        screen.resize(to: CGSize(width: 1280, height: 800))
        screen.settle()
        #expect(views.map(\.frame) == roomy)
        #expect(views[1].alpha == 1)
        #expect(controller.view.subviews == views)
    }

    @Test func controlsHaveTheirAttributes() throws {
        let (controller, _): (UIViewController, _) = show("controls")
        func view<View>(_ tag: Int, _: View.Type) throws -> View {
            try #require(controller.view.viewWithTag(tag) as? View)
        }
        #expect(try view(1, UISlider.self).value == 150)
        #expect(try view(2, UISwitch.self).isOn)
        #expect(try view(3, UISegmentedControl.self).selectedSegmentIndex == 1)
        #expect(try !view(3, UISegmentedControl.self).isEnabledForSegment(at: 1))
        #expect(try view(4, UITextField.self).isSecureTextEntry)
        #expect(try view(4, UITextField.self).autocapitalizationType == .none)
        #expect(try view(5, UIButton.self).titleLabel?.text == "Pay")
        let styled = try #require(view(6, UILabel.self).attributedText)
        #expect(styled.string == "Big red\n")
        #expect((styled.attribute(.font, at: 0, effectiveRange: nil) as? UIFont)?.pointSize == 30)
        #expect(styled.attribute(.foregroundColor, at: 4, effectiveRange: nil) as? UIColor == .red)
        #expect(try !view(7, UIActivityIndicatorView.self).isHidden)
        #expect(try view(8, UIButton.self).currentImage?.isSymbolImage == true)
    }

    @Test func aPrototypeCellHasItsOutletsActionsAndSegues() throws {
        let (list, screen): (ListController, _) = show("list", inStack: true)
        let cell = try #require(list.tableView.cellForRow(at: [0, 1]) as? RowCell)
        #expect(list.tableView.style == .grouped)
        #expect(cell.name.frame.minX == 300)
        #expect(abs(cell.name.center.y - 30) < 1)
        screen.tap(try #require(cell.contentView.subviews.last))
        screen.tap(cell)
        screen.settle()
        #expect(storyboardLog == ["liked", "open from Row 1", "selected"])
        #expect(list.navigationController?.topViewController is DetailController)

        list.navigationController?.popViewController(animated: false)
        screen.settle()
        screen.tap(at: cell.convert(CGPoint(x: cell.bounds.maxX - 30, y: 30), to: nil))
        #expect(storyboardLog.last == "info from Row 1")
        #expect(list.presentedViewController is DetailController)
    }

    @Test func aCellsSegueCanBePerformedBeforeThereIsACell() {
        storyboardLog = []
        storyboard.instantiateViewController(withIdentifier: "list").performSegue(withIdentifier: "open", sender: nil)
        #expect(storyboardLog == ["open from code"])
    }

    @Test func staticCellsStayTheSameObjects() {
        let (form, screen): (FormController, _) = show("form")
        let first = form.tableView.cellForRow(at: [0, 0])
        #expect(first?.textLabel === form.cup)
        #expect(form.cup.text == "Cup")
        #expect(form.refreshControl != nil)
        #expect(form.tableView(form.tableView, titleForHeaderInSection: 0) == "Size")
        #expect(form.tableView.rectForRow(at: [0, 1]).height == 2000)
        for path: IndexPath in [[1, 0], [0, 0]] {
            form.tableView.scrollToRow(at: path, at: .top, animated: false)
            screen.settle()
            #expect(form.tableView.cellForRow(at: path)?.frame.height == 50)
        }
        #expect(form.tableView.cellForRow(at: [0, 0]) === first)
    }

    @Test func aCollectionHasItsLayoutAndPrototypes() throws {
        let (grid, screen): (GridController, _) = show("grid")
        let cell = try #require(grid.collectionView.cellForItem(at: [0, 0]))
        #expect(cell.frame == CGRect(x: 5, y: 46, width: 100, height: 80))
        #expect(cell.contentView.tag == 9)
        #expect(grid.view.viewWithTag(8)?.frame.height == 40)
        screen.tap(cell)
        #expect(grid.presentedViewController is DetailController)
    }

    @Test func whatDoesNotExistGivesAPlaceholderOrNothing() {
        let missing = storyboard.instantiateViewController(withIdentifier: "nowhere")
        #expect(
            (missing.view.subviews.first as? UILabel)?.text
                == "Objects.storyboard has no scene with the identifier 'nowhere'")
        #expect(UIStoryboard(name: "Nowhere", bundle: nil).instantiateInitialViewController() == nil)
        #expect(Bundle.main.loadNibNamed("Nowhere", owner: nil) == nil)
    }

    // MARK: Xibs

    @Test(arguments: [nil, "ReceiptView"]) func aControllerFindsItsXib(name: String?) {
        let controller = ReceiptViewController(nibName: name, bundle: nil)
        #expect(controller.view.frame.size == CGSize(width: 320, height: 480))
        #expect(controller.total.text == "4.50")
        #expect(controller.total.tag == 1)
        #expect(controller.nibName == name)
    }

    @Test func aXibGivesNewObjectsEachTime() {
        let cells = (0..<2).map { _ in Bundle.main.loadNibNamed("RowCell", owner: nil)?.first as? RowCell }
        #expect(cells.map { $0?.name.text } == ["From a xib", "From a xib"])
        #expect(cells[0] !== cells[1])

        let table = UITableView()
        table.register(UINib(nibName: "RowCell", bundle: nil), forCellReuseIdentifier: "xib")
        #expect((table.dequeueReusableCell(withIdentifier: "xib") as? RowCell)?.reuseIdentifier == "xib")
    }
}
