import FingertipPosix

/// Hears what the user has picked. Every method is optional; without them, the picker dismisses itself.
@MainActor @preconcurrency
public protocol UIImagePickerControllerDelegate: AnyObject {
    /// The user has picked a picture.
    func imagePickerController(
        _ picker: UIImagePickerController, didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any])
    /// The user has cancelled.
    func imagePickerControllerDidCancel(_ picker: UIImagePickerController)
}
// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UIImagePickerControllerDelegate {
    public func imagePickerController(
        _ picker: UIImagePickerController, didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
    ) {
        OptionalMethod.ask(self, picker, info, otherwise: picker.dismiss(animated: true))
    }

    public func imagePickerControllerDidCancel(_ picker: UIImagePickerController) {
        OptionalMethod.ask(self, picker, otherwise: picker.dismiss(animated: true))
    }
}

/// Lets the user pick a picture from the Pictures folder. There is no camera.
open class UIImagePickerController: UINavigationController {
    /// Where pictures come from.
    public enum SourceType: Int, Sendable { case photoLibrary, camera, savedPhotosAlbum }

    /// One of the cameras that a phone has.
    public enum CameraDevice: Int, Sendable { case rear, front }

    /// What a camera takes.
    public enum CameraCaptureMode: Int, Sendable { case photo, video }

    /// Names a part of what was picked.
    public struct InfoKey: RawRepresentable, Hashable, Sendable {
        /// The name.
        public let rawValue: String

        /// Makes a name.
        public init(rawValue: String) { self.rawValue = rawValue }

        /// Makes a name.
        public init(_ rawValue: String) { self.rawValue = rawValue }

        /// The picture, and the square of it that was chosen.
        public static let originalImage = Self("UIImagePickerControllerOriginalImage"),
            editedImage = Self("UIImagePickerControllerEditedImage")

        /// That square as a rectangle, the picture's file, and its type.
        public static let cropRect = Self("UIImagePickerControllerCropRect"),
            imageURL = Self("UIImagePickerControllerImageURL"), mediaType = Self("UIImagePickerControllerMediaType")

        /// A film, which is never there.
        public static let mediaURL = Self("UIImagePickerControllerMediaURL")
    }

    /// Where pictures come from.
    open var sourceType = SourceType.photoLibrary {
        didSet {
            warnOfCamera()
            announceChange()
        }
    }

    /// Which camera is wanted.
    open var cameraDevice = CameraDevice.rear {
        didSet {
            warnOfCamera()
            announceChange()
        }
    }

    /// What it is to take.
    open var cameraCaptureMode = CameraCaptureMode.photo {
        didSet {
            warnOfCamera()
            announceChange()
        }
    }

    /// What can be picked. There are only pictures.
    open var mediaTypes = ["public.image"] { didSet { announceChange() } }

    /// Whether the user goes on to choose a square of the picture.
    open var allowsEditing = false { didSet { announceChange() } }

    /// Returns true for all but the camera.
    open class func isSourceTypeAvailable(_ sourceType: SourceType) -> Bool { sourceType != .camera }

    /// Returns false.
    open class func isCameraDeviceAvailable(_ cameraDevice: CameraDevice) -> Bool { false }

    /// Returns false.
    open class func isFlashAvailable(for cameraDevice: CameraDevice) -> Bool { false }

    /// Returns what a source has.
    open class func availableMediaTypes(for sourceType: SourceType) -> [String]? {
        sourceType == .camera ? nil : ["public.image"]
    }

    open override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        let grid = PictureGrid(mediaTypes.contains("public.image") ? UserFiles.current.pictures() : []) {
            [unowned self] in pick($0)
        }
        grid.navigationItem.leftBarButtonItem = UIBarButtonItem(
            systemItem: .cancel,
            primaryAction: UIAction { [unowned self] _ in
                pickerDelegate?.imagePickerControllerDidCancel(self) ?? dismiss(animated: true)
            })
        setViewControllers([grid], animated: false)
    }

    private var pickerDelegate: (any UIImagePickerControllerDelegate)? {
        delegate as? any UIImagePickerControllerDelegate
    }

    private func warnOfCamera() {
        if sourceType == .camera {
            Program.warnOnce("there is no camera, so the image picker shows the Pictures folder")
        }
    }

    private func pick(_ file: URL) {
        guard let image = UIImage(contentsOfFile: file.path) else {
            return Program.warn("\(file.path) cannot be read as a picture")
        }
        let info: [InfoKey: Any] = [.originalImage: image, .imageURL: file, .mediaType: "public.image"]
        guard allowsEditing else { return finish(info) }
        let cropper = PictureCropper(image) { [unowned self] square, rect in
            finish(info.merging([.editedImage: square, .cropRect: rect]) { $1 })
        }
        pushViewController(cropper, animated: true)
    }

    private func finish(_ info: [InfoKey: Any]) {
        pickerDelegate?.imagePickerController(self, didFinishPickingMediaWithInfo: info) ?? dismiss(animated: true)
    }
}
