import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite
final class SystemPickerTests: UIImagePickerControllerDelegate, UINavigationControllerDelegate,
    UIFontPickerViewControllerDelegate
{
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    let page: Page
    let screen: TestScreen
    var picked: [UIImagePickerController.InfoKey: Any] = [:]

    init() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let page = Page()
        self.page = page
        screen = TestScreen(root: page, size: CGSize(width: 800, height: 600))
        screen.keepUserFiles(in: folder)
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    func imagePickerController(
        _ picker: UIImagePickerController, didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
    ) { picked = info }
    private var files: [String] { ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted() }

    private func present(_ controller: UIViewController) {
        screen.wait(0)
        page.present(controller, animated: false)
        screen.settle()
    }

    @Test func aPictureOfThePicturesFolderIsPickedAndCropped() throws {
        try UIImage.solid(.red, 60, 40).pngData()?.write(to: folder.appendingPathComponent("Cat.PNG"))
        try Data("no picture".utf8).write(to: folder.appendingPathComponent("Broken.jpg"))
        let picker = UIImagePickerController()
        picker.delegate = self
        picker.allowsEditing = true
        present(picker)
        screen.wait(0.2)
        #expect(screen.color(at: screen.frame(of: "Cat").middle).cgColor.isNear(.red))
        screen.tap("Broken")
        screen.tap("Cat")
        screen.tap("Choose")
        #expect((picked[.originalImage] as? UIImage)?.size == CGSize(width: 60, height: 40))
        #expect((picked[.editedImage] as? UIImage)?.size == CGSize(width: 40, height: 40))
        #expect(!UIImagePickerController.isSourceTypeAvailable(.camera))
        #expect(UIImagePickerController.availableMediaTypes(for: .photoLibrary) == ["public.image"])
    }

    @Test func anEmptyFolderSaysSoAndCancelDismisses() {
        present(UIImagePickerController())
        #expect(screen.labels.contains("No Photos"))
        screen.tap("Cancel")
        #expect(page.presentedViewController == nil)
    }

    @Test func savingNeverReplacesAFile() {
        screen.wait(0)
        for _ in 0..<2 { UIImageWriteToSavedPhotosAlbum(.solid(.red), nil, nil, nil) }
        #expect(files == ["Image 2.png", "Image.png"])
    }

    @Test func activitiesCopyAndSave() {
        var results: [String] = []
        for title in ["Copy", "Save to Files", "close"] {
            let sheet = UIActivityViewController(activityItems: ["Tea"], applicationActivities: nil)
            sheet.completionWithItemsHandler = { _, isDone, _, _ in results.append("\(title) \(isDone)") }
            present(sheet)
            #expect(!screen.labels.contains("Save Image"))
            screen.tap(title)
        }
        #expect(UIPasteboard.general.string == "Tea")
        #expect(files == ["Text.txt"])
        #expect(results == ["Copy true", "Save to Files true", "close false"])
    }

    @Test func anAppAddsAnActivityAndExcludesAnother() {
        final class Post: UIActivity {
            var count = 0
            override var activityTitle: String? { "Post" }

            override func canPerform(withActivityItems items: [Any]) -> Bool { true }

            override func prepare(withActivityItems items: [Any]) { count = items.count }
        }
        let post = Post()
        let sheet = UIActivityViewController(
            activityItems: [UIImage.solid(.red), "Tea"], applicationActivities: [post])
        sheet.excludedActivityTypes = [.copyToPasteboard, .airDrop]
        present(sheet)
        #expect(screen.labels.contains("Save Image"))
        #expect(!screen.labels.contains("Copy"))
        screen.tap("Post")
        #expect(post.count == 2)
        #expect(page.presentedViewController == nil)
    }

    @Test func aWellTakesAColourFromItsPicker() throws {
        let well = UIColorWell(frame: rect(100, 100, 40, 40))
        well.supportsAlpha = false
        page.view.addSubview(well)
        let changes = EventCounter(well, .valueChanged)
        screen.tap("Colors")
        let grid = try #require(
            screen.accessibilityElements.first { $0.accessibilityTraits.contains(.adjustable) } as? UIView)
        let place = grid.convert(point(200, 150), to: nil)
        screen.tap(at: place)
        screen.tap("close")
        #expect(changes.count == 1)
        #expect(screen.color(at: point(120, 120)).cgColor.isNear(well.selectedColor ?? .clear))
    }

    @Test func aFontIsPickedByItsName() throws {
        let picker = UIFontPickerViewController()
        picker.delegate = self
        present(picker)
        let family = try #require(UIFont.familyNames.first)
        screen.tap(family)
        #expect(picker.selectedFontDescriptor.map { UIFont(descriptor: $0, size: 12).familyName } == family)
        #expect(page.presentedViewController == nil)
    }

    @Test func aSourceSuppliesItsItemOnceTheActivityIsKnownAndFilesKeepTheirNames() throws {
        final class Source: UIActivityItemSource {
            func activityViewControllerPlaceholderItem(_ sheet: UIActivityViewController) -> Any { UIImage() }

            func activityViewController(
                _ sheet: UIActivityViewController, itemForActivityType type: UIActivity.ActivityType?
            ) -> Any? { UIImage.solid(.red, 7, 7) }
        }
        let bill = folder.appendingPathComponent("Bill.pdf")
        try Data([1]).write(to: bill)
        for title in ["Copy", "Save Image", "Save to Files"] {
            present(UIActivityViewController(activityItems: [Source(), bill], applicationActivities: nil))
            screen.tap(title)
        }
        #expect(UIPasteboard.general.image?.size.width == 7)
        #expect(files == ["Bill 2.pdf", "Bill.pdf", "Image 2.png", "Image.png"])
    }

    @Test func aFolderThatCannotBeWrittenGivesAnError() throws {
        try Data().write(to: folder.appendingPathComponent("file"))
        screen.keepUserFiles(in: folder.appendingPathComponent("file/below"))
        var failure: (any Error)?
        let sheet = UIActivityViewController(activityItems: ["Tea"], applicationActivities: nil)
        sheet.completionWithItemsHandler = { _, _, _, error in failure = error }
        present(sheet)
        screen.tap("Save to Files")
        #expect(failure != nil)
    }

    @Test func aScreenReaderStepsThroughColoursAndTheSliderFadesThem() {
        final class Older: UIColorPickerViewControllerDelegate {
            var count = 0

            func colorPickerViewControllerDidSelectColor(_ picker: UIColorPickerViewController) { count += 1 }
        }
        let older = Older()
        let picker = UIColorPickerViewController()
        picker.delegate = older
        present(picker)
        let controls = screen.accessibilityElements.filter { $0.accessibilityTraits.contains(.adjustable) }
        controls[0].accessibilityIncrement()
        controls[0].accessibilityIncrement()
        controls[0].accessibilityDecrement()
        controls[1].accessibilityDecrement()
        #expect(older.count == 4)
        #expect(picker.selectedColor.withAlphaComponent(1) == .white)
        #expect(picker.selectedColor.cgColor.alpha < 1)
    }

    @Test func onlyFontsWithTheWantedTraitsAreOffered() {
        let configuration = UIFontPickerViewController.Configuration()
        configuration.includeFaces = true
        configuration.filteredTraits = .traitBold
        let picker = UIFontPickerViewController(configuration: configuration)
        picker.delegate = self
        present(picker)
        let fonts = screen.labels.compactMap { UIFont(name: $0, size: 12) }
        #expect(!fonts.isEmpty)
        #expect(fonts.allSatisfy { $0.fontDescriptor.symbolicTraits.contains(.traitBold) })
        screen.tap("close")
        #expect(picker.selectedFontDescriptor == nil)
        #expect(page.presentedViewController == nil)
    }
}
