import SwiftSyntax

/// Lets members of extensions override, and be overridden. Without Objective-C only those in a class's body can.
///
/// The code stays where it is, under another name, so that it still sees what is private to its file. A member in the
/// class's body passes each call on to it.
struct Overrides {
    /// What `NSObject` has here only by way of a protocol, so that a class declares it with no `override`.
    private static let objectMembers: Set = [
        "observeValue", "automaticallyNotifiesObservers", "keyPathsForValuesAffectingValue", "responds",
        "forwardingTarget",
        "setValuesForKeys", "setNilValueForKey", "value(forUndefinedKey:)", "setValue(_:forUndefinedKey:)",
    ]
    /// The same, but for layers and animations.
    private static let keyedMembers: Set = [
        "value(forKey:)", "value(forKeyPath:)", "setValue(_:forKey:)", "setValue(_:forKeyPath:)",
    ]
    /// The same, but for responders.
    private static let nibMembers: Set = ["awakeFromNib", "prepareForInterfaceBuilder"]
    /// What nothing asks for here, so that an extension of one of UIKit's classes that overrides it can be dropped.
    private static let unasked: Set = [
        "prepareForInterfaceBuilder", "prefersStatusBarHidden", "preferredStatusBarStyle",
        "preferredStatusBarUpdateAnimation", "childForStatusBarStyle", "childForStatusBarHidden",
        "prefersHomeIndicatorAutoHidden", "childForHomeIndicatorAutoHidden",
        "preferredScreenEdgesDeferringSystemGestures", "childForScreenEdgesDeferringSystemGestures", "shouldAutorotate",
        "supportedInterfaceOrientations", "preferredInterfaceOrientationForPresentation", "didReceiveMemoryWarning",
        "awakeFromNib",
    ]

    let index: Index

    func rewrite() {
        let foreign = ForeignOverrides(index: index)
        foreign.rewrite()
        for member in index.ownMembers {
            let name = foreign.newName(of: member) ?? member.name
            let isFirst = foreign.isFirstOverride(member) || replacesObjectMember(member)
            if member.isInExtension, let owner = index.ownClass(named: member.owner), needsForwarding(member) {
                forward(member, named: name, overrides: member.isOverride && !isFirst, from: owner)
            } else if member.isInExtension, member.isOverride, Self.unasked.contains(member.name) {
                member.file.prune(member.declaration)
            } else if member.isInExtension, member.isOverride {
                member.file.refuse(
                    member.nameToken,
                    "an extension of \(member.owner) cannot override its members; do that in a subclass")
                continue
            } else {
                if name != member.name { member.file.replace(member.nameToken, with: name) }
                if isFirst { member.modifiers.named("override").map(member.file.remove) }
            }
            if isFirst, member.name == "observeValue", let owner = index.ownClass(named: member.owner) {
                owner.file.adopt("KeyValueObserving", in: owner.declaration)
            }
        }
    }

    private func replacesObjectMember(_ member: Member) -> Bool {
        guard member.isOverride, index.overridden(by: member) == nil else { return false }
        let root = index.lineage(of: member.owner).last ?? ""
        if Self.keyedMembers.contains(member.fullName) { return !root.hasPrefix("CA") }
        if Self.nibMembers.contains(member.name) { return !isResponder(root) }
        return !Self.objectMembers.isDisjoint(with: [member.name, member.fullName])
    }

    private func isResponder(_ name: String) -> Bool {
        let endings = [
            "Responder", "View", "Controller", "Cell", "Control", "Label", "Button", "Field", "Bar", "Window", "Slider",
            "Switch",
            "Stepper", "Picker", "Application", "Scene",
        ]
        return name.hasPrefix("UI") && endings.contains(where: name.hasSuffix)
            && !name.hasSuffix("PresentationController")
    }

    private func needsForwarding(_ member: Member) -> Bool {
        member.group.genericWhereClause == nil && member.modifiers.named("static") == nil
            && (member.isOverride || member.access == "open" || index.isOverridden(member))
    }

    private func forward(_ member: Member, named name: String, overrides: Bool, from owner: Index.Class) {
        let head = member.head(named: name, overrides: overrides)
        let body: String
        if member.observers.isEmpty {
            let callee = member.setAside()
            body = member.isSettable ? "get { \(callee) } set { \(callee) = newValue }" : member.use(callee)
        } else {
            body = setObserversAside(of: member)
        }
        owner.file.declare(
            member.file.standingIn("\(head) { \(body) }", for: member.declaration), in: owner.declaration.memberBlock)
    }

    /// Turns `willSet` and `didSet` into methods, and returns observers that call them.
    private func setObserversAside(of member: Member) -> String {
        guard case .property(let variable, let binding) = member.kind, let block = binding.accessorBlock else {
            return ""
        }
        let type = member.valueType
        member.file.replace(from: variable, through: block.leftBrace, with: "")
        member.file.remove(block.rightBrace)
        return member.observers.map { observer in
            let kind = observer.accessorSpecifier.text
            let value = kind == "didSet" ? "oldValue" : "newValue"
            let method = "\(member.hiddenName)_\(kind)"
            member.file.replace(
                from: observer.accessorSpecifier,
                through: observer.parameters?.rightParen ?? observer.accessorSpecifier,
                with: "func \(method)(_ \(observer.parameters?.name.text ?? value): \(type))")
            member.file.insert(";", after: observer)
            return "\(kind) { \(method)(\(value)) }"
        }.joined(separator: " ")
    }
}

extension Member {
    /// The name under which its code stays in the extension.
    var hiddenName: String { "\(name)_in\(owner.split(separator: ".").joined())" }

    /// Everything before the body, for a declaration that takes its place.
    func head(named name: String, overrides: Bool) -> String {
        let others = modifiers.filter {
            $0.name.text != "override" && ($0.name.text != modifiers.access || $0.detail != nil)
        }
        let words =
            [file.text(of: declaration.attributes), access ?? "", overrides ? "override" : ""]
            + others.map(\.trimmedDescription).filter { $0 != "dynamic" }
        return "\(words.joined(separator: " ")) \(header(named: name, withDefaults: true))"
    }

    /// Gives it its hidden name, which it returns, and lets the class's file see it.
    func setAside() -> String {
        for modifier in modifiers where !["class", "nonisolated", "dynamic"].contains(modifier.name.text) {
            file.remove(modifier)
        }
        if group.modifiers.access?.hasSuffix("private") == true || isPrivate {
            file.insert("fileprivate ", before: keyword)
        } else if group.modifiers.access == "public" {
            file.insert("internal ", before: keyword)
        }
        file.replace(nameToken, with: hiddenName)
        return hiddenName
    }

    private var keyword: TokenSyntax {
        switch kind {
        case .method(let function): function.funcKeyword
        case .property(let variable, _): variable.bindingSpecifier
        }
    }
}
