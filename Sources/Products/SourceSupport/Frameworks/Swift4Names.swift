// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

// UIKit's names before Swift 4.2. As in Xcode, only a project that is set to Swift 4 or earlier sees them.

@available(swift, obsoleted: 4.2) public typealias UIApplicationLaunchOptionsKey = UIApplication.LaunchOptionsKey
@available(swift, obsoleted: 4.2) public typealias UIApplicationState = UIApplication.State
@available(swift, obsoleted: 4.2) public typealias UIControlState = UIControl.State
@available(swift, obsoleted: 4.2) public typealias UIControlEvents = UIControl.Event
@available(swift, obsoleted: 4.2) public typealias UIControlContentHorizontalAlignment = UIControl
    .ContentHorizontalAlignment
@available(swift, obsoleted: 4.2) public typealias UIControlContentVerticalAlignment = UIControl
    .ContentVerticalAlignment
@available(swift, obsoleted: 4.2) public typealias UIButtonType = UIButton.ButtonType
public typealias UIGestureRecognizerState = UIGestureRecognizer.State
@available(swift, obsoleted: 4.2) public typealias UISwipeGestureRecognizerDirection = UISwipeGestureRecognizer
    .Direction
@available(swift, obsoleted: 4.2) public typealias UITouchPhase = UITouch.Phase
@available(swift, obsoleted: 4.2) public typealias UITouchType = UITouch.TouchType
@available(swift, obsoleted: 4.2) public typealias UITouchProperties = UITouch.Properties
@available(swift, obsoleted: 4.2) public typealias UIViewAnimationOptions = UIView.AnimationOptions
@available(swift, obsoleted: 4.2) public typealias UIViewKeyframeAnimationOptions = UIView.KeyframeAnimationOptions
@available(swift, obsoleted: 4.2) public typealias UIViewAnimationCurve = UIView.AnimationCurve
@available(swift, obsoleted: 4.2) public typealias UIViewAnimationTransition = UIView.AnimationTransition
@available(swift, obsoleted: 4.2) public typealias UIViewContentMode = UIView.ContentMode
@available(swift, obsoleted: 4.2) public typealias UIViewAutoresizing = UIView.AutoresizingMask
@available(swift, obsoleted: 4.2) public typealias UILayoutConstraintAxis = NSLayoutConstraint.Axis
@available(swift, obsoleted: 4.2) public typealias NSLayoutAttribute = NSLayoutConstraint.Attribute
@available(swift, obsoleted: 4.2) public typealias NSLayoutRelation = NSLayoutConstraint.Relation
@available(swift, obsoleted: 4.2) public typealias NSLayoutFormatOptions = NSLayoutConstraint.FormatOptions
@available(swift, obsoleted: 4.2) public typealias UIStackViewAlignment = UIStackView.Alignment
@available(swift, obsoleted: 4.2) public typealias UIStackViewDistribution = UIStackView.Distribution
@available(swift, obsoleted: 4.2) public typealias UITableViewStyle = UITableView.Style
@available(swift, obsoleted: 4.2) public typealias UITableViewRowAnimation = UITableView.RowAnimation
@available(swift, obsoleted: 4.2) public typealias UITableViewScrollPosition = UITableView.ScrollPosition
@available(swift, obsoleted: 4.2) public typealias UITableViewCellStyle = UITableViewCell.CellStyle
@available(swift, obsoleted: 4.2) public typealias UITableViewCellEditingStyle = UITableViewCell.EditingStyle
@available(swift, obsoleted: 4.2) public typealias UITableViewCellAccessoryType = UITableViewCell.AccessoryType
@available(swift, obsoleted: 4.2) public typealias UITableViewCellSelectionStyle = UITableViewCell.SelectionStyle
@available(swift, obsoleted: 4.2) public typealias UITableViewCellSeparatorStyle = UITableViewCell.SeparatorStyle
@available(swift, obsoleted: 4.2) public typealias UICollectionViewScrollDirection = UICollectionView.ScrollDirection
@available(swift, obsoleted: 4.2) public typealias UICollectionViewScrollPosition = UICollectionView.ScrollPosition
@available(swift, obsoleted: 4.2) public typealias UIAlertControllerStyle = UIAlertController.Style
@available(swift, obsoleted: 4.2) public typealias UIAlertActionStyle = UIAlertAction.Style
@available(swift, obsoleted: 4.2) public typealias UIBarButtonItemStyle = UIBarButtonItem.Style
@available(swift, obsoleted: 4.2) public typealias UIBarButtonSystemItem = UIBarButtonItem.SystemItem
@available(swift, obsoleted: 4.2) public typealias UITabBarSystemItem = UITabBarItem.SystemItem
@available(swift, obsoleted: 4.2) public typealias UINavigationControllerOperation = UINavigationController.Operation
@available(swift, obsoleted: 4.2) public typealias UIActivityIndicatorViewStyle = UIActivityIndicatorView.Style
@available(swift, obsoleted: 4.2) public typealias UIProgressViewStyle = UIProgressView.Style
@available(swift, obsoleted: 4.2) public typealias UIBlurEffectStyle = UIBlurEffect.Style
@available(swift, obsoleted: 4.2) public typealias UITextBorderStyle = UITextField.BorderStyle
@available(swift, obsoleted: 4.2) public typealias UITextFieldViewMode = UITextField.ViewMode
@available(swift, obsoleted: 4.2) public typealias UIImageRenderingMode = UIImage.RenderingMode
@available(swift, obsoleted: 4.2) public typealias UIImageResizingMode = UIImage.ResizingMode
@available(swift, obsoleted: 4.2) public typealias UIImageOrientation = UIImage.Orientation
@available(swift, obsoleted: 4.2) public typealias UIFontTextStyle = UIFont.TextStyle
@available(swift, obsoleted: 4.2) public typealias NSAttributedStringKey = NSAttributedString.Key
@available(swift, obsoleted: 4.2) public typealias RunLoopMode = RunLoop.Mode

@available(swift, obsoleted: 4.2) public let UITableViewAutomaticDimension = UITableView.automaticDimension
@available(swift, obsoleted: 4.2) public let UICollectionElementKindSectionHeader = UICollectionView
    .elementKindSectionHeader
@available(swift, obsoleted: 4.2) public let UICollectionElementKindSectionFooter = UICollectionView
    .elementKindSectionFooter
@available(swift, obsoleted: 4.2) public let UIViewNoIntrinsicMetric = UIView.noIntrinsicMetric
@available(swift, obsoleted: 4.2) public let UILayoutFittingCompressedSize = UIView.layoutFittingCompressedSize
@available(swift, obsoleted: 4.2) public let UILayoutFittingExpandedSize = UIView.layoutFittingExpandedSize
@available(swift, obsoleted: 4.2) public let UIKeyboardFrameBeginUserInfoKey = UIResponder.keyboardFrameBeginUserInfoKey
@available(swift, obsoleted: 4.2) public let UIKeyboardFrameEndUserInfoKey = UIResponder.keyboardFrameEndUserInfoKey
@available(swift, obsoleted: 4.2) public let UIKeyboardAnimationDurationUserInfoKey = UIResponder
    .keyboardAnimationDurationUserInfoKey
@available(swift, obsoleted: 4.2) public let UIKeyboardAnimationCurveUserInfoKey = UIResponder
    .keyboardAnimationCurveUserInfoKey
@available(swift, obsoleted: 4.2) public let UIWindowLevelNormal = UIWindow.Level.normal
@available(swift, obsoleted: 4.2) public let UIWindowLevelAlert = UIWindow.Level.alert
@available(swift, obsoleted: 4.2) public let UIWindowLevelStatusBar = UIWindow.Level.statusBar
@available(swift, obsoleted: 4.2) public let UIScrollViewDecelerationRateFast = UIScrollView.DecelerationRate.fast
@available(swift, obsoleted: 4.2) public let UIScrollViewDecelerationRateNormal = UIScrollView.DecelerationRate.normal
@available(swift, obsoleted: 4.2) public let kCAMediaTimingFunctionLinear = CAMediaTimingFunctionName.linear
@available(swift, obsoleted: 4.2) public let kCAMediaTimingFunctionEaseIn = CAMediaTimingFunctionName.easeIn
@available(swift, obsoleted: 4.2) public let kCAMediaTimingFunctionEaseOut = CAMediaTimingFunctionName.easeOut
@available(swift, obsoleted: 4.2) public let kCAMediaTimingFunctionEaseInEaseOut = CAMediaTimingFunctionName
    .easeInEaseOut
@available(swift, obsoleted: 4.2) public let kCAFillModeForwards = CAMediaTimingFillMode.forwards
@available(swift, obsoleted: 4.2) public let kCAFillModeBackwards = CAMediaTimingFillMode.backwards
@available(swift, obsoleted: 4.2) public let kCAFillModeBoth = CAMediaTimingFillMode.both
@available(swift, obsoleted: 4.2) public let kCALineCapRound = CAShapeLayerLineCap.round
@available(swift, obsoleted: 4.2) public let kCALineJoinRound = CAShapeLayerLineJoin.round
@available(swift, obsoleted: 4.2) public let kCAFillRuleEvenOdd = CAShapeLayerFillRule.evenOdd
@available(swift, obsoleted: 4.2) public let kCATransitionFade = CATransitionType.fade
@available(swift, obsoleted: 4.2) public let kCATransitionPush = CATransitionType.push
@available(swift, obsoleted: 4.2) public let kCAGravityResizeAspect = CALayerContentsGravity.resizeAspect
@available(swift, obsoleted: 4.2) public let kCAGravityResizeAspectFill = CALayerContentsGravity.resizeAspectFill
@available(swift, obsoleted: 4.2) public let NSFontAttributeName = NSAttributedString.Key.font
@available(swift, obsoleted: 4.2) public let NSForegroundColorAttributeName = NSAttributedString.Key.foregroundColor
@available(swift, obsoleted: 4.2) public let NSParagraphStyleAttributeName = NSAttributedString.Key.paragraphStyle

extension Notification.Name {
    @available(swift, obsoleted: 4.2) public static let UIKeyboardWillShow = UIResponder.keyboardWillShowNotification
    @available(swift, obsoleted: 4.2) public static let UIKeyboardDidShow = UIResponder.keyboardDidShowNotification
    @available(swift, obsoleted: 4.2) public static let UIKeyboardWillHide = UIResponder.keyboardWillHideNotification
    @available(swift, obsoleted: 4.2) public static let UIKeyboardDidHide = UIResponder.keyboardDidHideNotification
    @available(swift, obsoleted: 4.2) public static let UIKeyboardWillChangeFrame = UIResponder
        .keyboardWillChangeFrameNotification
    @available(swift, obsoleted: 4.2) public static let UIApplicationDidBecomeActive = UIApplication
        .didBecomeActiveNotification
    @available(swift, obsoleted: 4.2) public static let UIApplicationWillResignActive = UIApplication
        .willResignActiveNotification
    @available(swift, obsoleted: 4.2) public static let UIApplicationDidEnterBackground = UIApplication
        .didEnterBackgroundNotification
    @available(swift, obsoleted: 4.2) public static let UIApplicationWillEnterForeground = UIApplication
        .willEnterForegroundNotification
    @available(swift, obsoleted: 4.2) public static let UIApplicationWillTerminate = UIApplication
        .willTerminateNotification
    @available(swift, obsoleted: 4.2) public static let UIDeviceOrientationDidChange = UIDevice
        .orientationDidChangeNotification
}

@available(swift, obsoleted: 4.2)
public func UIEdgeInsetsMake(_ top: CGFloat, _ left: CGFloat, _ bottom: CGFloat, _ right: CGFloat) -> UIEdgeInsets {
    UIEdgeInsets(top: top, left: left, bottom: bottom, right: right)
}

@available(swift, obsoleted: 4.2) public func UIEdgeInsetsInsetRect(_ rect: CGRect, _ insets: UIEdgeInsets) -> CGRect {
    rect.inset(by: insets)
}
@available(swift, obsoleted: 4.2) public func UIImagePNGRepresentation(_ image: UIImage) -> Data? { image.pngData() }
@available(swift, obsoleted: 4.2) public func UIImageJPEGRepresentation(_ image: UIImage, _ quality: CGFloat) -> Data? {
    image.jpegData(compressionQuality: quality)
}

extension RunLoop.Mode {
    @available(swift, obsoleted: 4.2) public static var defaultRunLoopMode: Self { .default }
    @available(swift, obsoleted: 4.2) public static var commonModes: Self { .common }
}

extension UIView {
    @available(swift, obsoleted: 4.2) public func bringSubview(toFront view: UIView) { bringSubviewToFront(view) }
    @available(swift, obsoleted: 4.2) public func sendSubview(toBack view: UIView) { sendSubviewToBack(view) }
}

extension UIViewController {
    @available(swift, obsoleted: 4.2) public var childViewControllers: [UIViewController] { children }
    @available(swift, obsoleted: 4.2) public func addChildViewController(_ child: UIViewController) { addChild(child) }
    @available(swift, obsoleted: 4.2) public func removeFromParentViewController() { removeFromParent() }
    @available(swift, obsoleted: 4.2) public func willMove(toParentViewController parent: UIViewController?) {
        willMove(toParent: parent)
    }
    @available(swift, obsoleted: 4.2) public func didMove(toParentViewController parent: UIViewController?) {
        didMove(toParent: parent)
    }
}

extension UIActivityIndicatorView {
    @available(swift, obsoleted: 4.2) public convenience init(activityIndicatorStyle: Style) {
        self.init(style: activityIndicatorStyle)
    }
}
