extension Kind {
    static let controllers: [String: Kind] = [
        "viewController": Kind(
            className: "UIViewController",
            properties: [
                "title": .text, "hidesBottomBarWhenPushed": .flag, "definesPresentationContext": .flag,
                "providesPresentationContextTransitionStyle": .flag, "automaticallyAdjustsScrollViewInsets": .flag,
                "modalPresentationStyle": .presentationStyle, "modalTransitionStyle": .transitionStyle,
                "edgesForExtendedLayout": .edges, "contentSizeForViewInPopover": .size.named("preferredContentSize"),
                "interfaceStyle": .cases("light dark").named("overrideUserInterfaceStyle"),
            ],
            otherNames: [
                "view", "navigationItem", "tabBarItem", "layoutGuides", "storyboardIdentifier", "restorationIdentifier",
                "nibName",
                "useStoryboardIdentifierAsRestorationIdentifier", "freeformSize", "autoresizesArchivedViewToFullSize",
                "extendedLayoutIncludesOpaqueBars", "wantsFullScreenLayout", "keyCommands", "toolbarItems",
            ]),
        "navigationController": Kind(
            className: "UINavigationController", parent: "viewController",
            properties: [
                "navigationBarHidden": .flag.named("isNavigationBarHidden"),
                "toolbarHidden": .flag.named("isToolbarHidden"), "hidesBarsOnTap": .flag, "hidesBarsOnSwipe": .flag,
                "hidesBarsWhenKeyboardAppears": .flag, "hidesBarsWhenVerticallyCompact": .flag,
            ], otherNames: ["navigationBar", "toolbar", "viewControllers"]),
        "splitViewController": Kind(
            className: "UISplitViewController", parent: "viewController",
            properties: [
                "presentsWithGesture": .flag, "primaryEdge": .cases("leading trailing"),
                "preferredDisplayMode": .cases(
                    "automatic secondaryOnly oneBesideSecondary oneOverSecondary twoBesideSecondary twoOverSecondary twoDisplaceSecondary",
                    [
                        "primaryHidden": "secondaryOnly", "allVisible": "oneBesideSecondary",
                        "primaryOverlay": "oneOverSecondary",
                    ]),
                "behavior": .cases("automatic tile overlay displace").named("preferredSplitBehavior"),
            ], otherNames: ["allowDoubleColumnStyle", "style", "viewControllers"]),
        "pageViewController": Kind(
            className: "UIPageViewController", parent: "viewController",
            otherNames: ["transitionStyle", "navigationOrientation", "spineLocation", "pageSpacing", "doubleSided"]),
        "tabBarController": Kind(
            className: "UITabBarController", parent: "viewController", otherNames: ["tabBar", "viewControllers"]),
        "tableViewController": Kind(
            className: "UITableViewController", parent: "viewController",
            properties: ["clearsSelectionOnViewWillAppear": .flag],
            otherNames: ["refreshControl"]),
        "collectionViewController": Kind(
            className: "UICollectionViewController", parent: "viewController",
            properties: ["clearsSelectionOnViewWillAppear": .flag]),
    ]

    static let objects: [String: Kind] = [
        "customObject": Kind(className: "NSObject"),
        "navigationItem": Kind(
            className: "UINavigationItem",
            properties: [
                "title": .text, "prompt": .text, "largeTitleDisplayMode": .cases("automatic always never inline"),
                "leftItemsSupplementBackButton": .flag,
            ],
            otherNames: [
                "leftBarButtonItem", "rightBarButtonItem", "leftBarButtonItems", "rightBarButtonItems",
                "backBarButtonItem", "titleView", "style",
            ]),
        "barItem": Kind(
            className: "UIBarItem",
            properties: ["title": .text, "image": .image, "tag": .integer, "enabled": .flag.named("isEnabled")],
            otherNames: ["systemItem", "catalog", "accessibilityConfiguration", "springLoaded"]),
        "barButtonItem": Kind(
            className: "UIBarButtonItem", parent: "barItem",
            properties: ["style": .cases("plain done", ["bordered": "plain"]), "width": .number, "tintColor": .color],
            otherNames: ["customView", "menu"]),
        "tabBarItem": Kind(
            className: "UITabBarItem", parent: "barItem",
            properties: ["selectedImage": .image, "badgeValue": .text, "badgeColor": .color]),
        "gestureRecognizer": Kind(
            className: "UIGestureRecognizer",
            properties: [
                "enabled": .flag.named("isEnabled"), "cancelsTouchesInView": .flag, "delaysTouchesBegan": .flag,
                "delaysTouchesEnded": .flag,
            ]),
        "tapGestureRecognizer": recognizer(
            "UITap", ["numberOfTapsRequired": .integer, "numberOfTouchesRequired": .integer]),
        "pinchGestureRecognizer": recognizer("UIPinch", ["scale": .number]),
        "rotationGestureRecognizer": recognizer("UIRotation", [:]),
        "hoverGestureRecognizer": recognizer("UIHover", [:]),
        "swipeGestureRecognizer": recognizer(
            "UISwipe", ["direction": .cases("left right up down"), "numberOfTouchesRequired": .integer]),
        "panGestureRecognizer": recognizer(
            "UIPan", ["minimumNumberOfTouches": .integer, "maximumNumberOfTouches": .integer]),
        "screenEdgePanGestureRecognizer": Kind(
            className: "UIScreenEdgePanGestureRecognizer", parent: "panGestureRecognizer", properties: ["edges": .edges]
        ),
        // Xcode does spell it so.
        "pongPressGestureRecognizer": longPress, "longPressGestureRecognizer": longPress,
    ]

    /// What a bar has in its `standardAppearance` and the like.
    static let barAppearance = Kind(
        className: "", properties: ["backgroundColor": .color, "shadowColor": .color], otherNames: ["key"])
    static let navigationBarAppearance = Kind(
        className: "",
        properties: barAppearance.properties.merging([
            "titleTextAttributes": .textAttributes, "largeTitleTextAttributes": .textAttributes,
        ]) { $1 },
        otherNames: ["key"])

    private static let longPress = recognizer(
        "UILongPress",
        [
            "minimumPressDuration": .number, "allowableMovement": .number, "numberOfTapsRequired": .integer,
            "numberOfTouchesRequired": .integer,
        ])

    private static func recognizer(_ prefix: String, _ properties: [String: Property]) -> Kind {
        Kind(className: prefix + "GestureRecognizer", parent: "gestureRecognizer", properties: properties)
    }
}
