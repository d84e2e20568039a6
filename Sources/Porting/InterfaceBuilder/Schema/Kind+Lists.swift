extension Kind {
    static let lists: [String: Kind] = [
        "tableView": Kind(
            className: "UITableView", parent: "scrollView",
            properties: [
                "rowHeight": .number, "estimatedRowHeight": .number, "sectionHeaderHeight": .number,
                "sectionFooterHeight": .number, "estimatedSectionHeaderHeight": .number,
                "estimatedSectionFooterHeight": .number,
                "separatorStyle": .cases("none", ["default": "singleLine", "singleLineEtched": "singleLine"]),
                "separatorColor": .color, "separatorInset": .insets, "allowsSelection": .flag,
                "allowsMultipleSelection": .flag, "allowsSelectionDuringEditing": .flag,
                "allowsMultipleSelectionDuringEditing": .flag, "sectionIndexBackgroundColor": .color,
                "sectionIndexColor": .color, "sectionIndexTrackingBackgroundColor": .color,
                "sectionIndexMinimumDisplayRowCount": .integer,
            ],
            otherNames: [
                "style", "dataMode", "prototypes", "sections", "tableHeaderView", "tableFooterView",
                "contentViewInsetsToSafeArea",
                "separatorInsetReference", "showsSelectionImmediatelyOnTouchBegin",
            ]),
        "tableViewCell": Kind(
            className: "UITableViewCell", parent: "view",
            properties: [
                "selectionStyle": .cases("none blue gray default"),
                "accessoryType": .cases("none disclosureIndicator detailDisclosureButton checkmark detailButton"),
                "indentationLevel": .integer, "indentationWidth": .number, "separatorInset": .insets,
                "showsReorderControl": .flag, "shouldIndentWhileEditing": .flag,
                "editingAccessoryType": .cases(
                    "none disclosureIndicator detailDisclosureButton checkmark detailButton"),
            ],
            otherNames: [
                "style", "reuseIdentifier", "rowHeight", "contentView", "textLabel", "detailTextLabel", "imageView",
                "hidesAccessoryWhenEditing", "focusStyle",
            ]),
        "tableViewCellContentView": Kind(className: "UIView", parent: "view", otherNames: ["tableViewCell"]),
        "collectionView": Kind(
            className: "UICollectionView", parent: "scrollView",
            properties: ["allowsSelection": .flag, "allowsMultipleSelection": .flag],
            otherNames: [
                "dataMode", "cells", "collectionViewLayout", "sectionHeaderView", "sectionFooterView",
                "prefetchingEnabled",
            ]),
        "collectionReusableView": Kind(
            className: "UICollectionReusableView", parent: "view", otherNames: ["reuseIdentifier"]),
        "collectionViewCell": Kind(
            className: "UICollectionViewCell", parent: "collectionReusableView",
            otherNames: ["contentView", "customSize"]),
        "collectionViewListCell": Kind(className: "UICollectionViewListCell", parent: "collectionViewCell"),
        "collectionViewCellContentView": Kind(className: "UIView", parent: "view"),
        "collectionViewLayout": Kind(className: "UICollectionViewLayout"),
        "collectionViewFlowLayout": Kind(
            className: "UICollectionViewFlowLayout", parent: "collectionViewLayout",
            properties: [
                "scrollDirection": .cases("vertical horizontal"), "minimumLineSpacing": .number,
                "minimumInteritemSpacing": .number,
                "itemSize": .size, "estimatedItemSize": .size, "headerReferenceSize": .size,
                "footerReferenceSize": .size, "sectionInset": .insets,
            ], otherNames: ["automaticEstimatedItemSize"]),
    ]
}
