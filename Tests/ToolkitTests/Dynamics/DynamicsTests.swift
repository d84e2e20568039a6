import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct DynamicsTests {
    private final class Listener: UICollisionBehaviorDelegate {
        var heard: [String] = []

        func collisionBehavior(
            _ behavior: UICollisionBehavior, beganContactFor item1: any UIDynamicItem, with item2: any UIDynamicItem,
            at p: CGPoint
        ) { heard.append("items") }

        func collisionBehavior(
            _ behavior: UICollisionBehavior, beganContactFor item: any UIDynamicItem,
            withBoundaryIdentifier identifier: (any NSCopying)?, at p: CGPoint
        ) { heard.append("\(identifier as? NSString ?? "wall")") }

        func collisionBehavior(
            _ behavior: UICollisionBehavior, endedContactFor item: any UIDynamicItem,
            withBoundaryIdentifier identifier: (any NSCopying)?
        ) { heard.append("left") }
    }
    let box = UIView(rect(150, 0, 100, 100), color: .red)
    let room = UIView(frame: rect(0, 0, 400, 300))
    let screen: TestScreen
    let animator: UIDynamicAnimator

    init() {
        screen = TestScreen(room.holding(box))
        animator = UIDynamicAnimator(referenceView: room)
    }

    private func add(_ behaviors: UIDynamicBehavior...) { for behavior in behaviors { animator.addBehavior(behavior) } }

    private func walls(_ items: [any UIDynamicItem]) -> UICollisionBehavior {
        let walls = UICollisionBehavior(items: items)
        walls.translatesReferenceBoundsIntoBoundary = true
        return walls
    }

    @Test func gravityIsAThousandPointsASecondEachSecond() {
        add(UIGravityBehavior(items: [box]))
        screen.wait(1)
        #expect(abs(box.center.y - 550) < 20)
        #expect(box.center.x == 200)
    }

    @Test func boxesFallStackAndComeToRest() {
        let upper = UIView(rect(160, -150, 80, 80), color: .blue)
        room.addSubview(upper)
        let listener = Listener()
        let collision = walls([box, upper])
        collision.setTranslatesReferenceBoundsIntoBoundary(with: UIEdgeInsets(top: -500, left: 0, bottom: 0, right: 0))
        collision.collisionDelegate = listener
        add(UIGravityBehavior(items: [box, upper]), collision)
        screen.wait(4)
        #expect(box.center.distance(to: point(200, 250)) < 1)
        #expect(upper.center.distance(to: point(200, 160)) < 1)
        #expect(!animator.isRunning)
        #expect(listener.heard.prefix(2) == ["wall", "items"])
    }

    @Test func anElasticBallBouncesOffALine() {
        final class Ball: UIView {
            override var collisionBoundsType: UIDynamicItemCollisionBoundsType { .ellipse }
        }
        let ball = Ball(frame: rect(0, 0, 40, 40))
        let listener = Listener()
        let collision = UICollisionBehavior(items: [ball])
        collision.addBoundary(withIdentifier: "net" as NSString, from: point(200, -100), to: point(200, 100))
        collision.collisionDelegate = listener
        let material = UIDynamicItemBehavior(items: [ball])
        material.elasticity = 1
        material.addLinearVelocity(point(400, 0), for: ball)
        add(collision, material)
        screen.wait(0.8)
        #expect(material.linearVelocity(for: ball).distance(to: point(-400, 0)) < 2)
        #expect(listener.heard == ["net", "left"])
        #expect(collision.boundary(withIdentifier: "net" as NSString) != nil)
        collision.removeBoundary(withIdentifier: "net" as NSString)
        #expect(collision.boundaryIdentifiers == nil)
    }

    @Test func aBoxTipsOffACurve() {
        let collision = UICollisionBehavior(items: [box])
        collision.addBoundary(withIdentifier: "hill" as NSString, for: UIBezierPath(ovalIn: rect(100, 120, 100, 100)))
        add(UIGravityBehavior(items: [box]), collision)
        screen.wait(0.8)
        #expect(box.center.x > 230)
        #expect(box.transform.b > 0.1)
    }

    @Test func aPushGivesAHundredPointsASecondAndResistanceTakesThem() {
        let push = UIPushBehavior(items: [box], mode: .instantaneous)
        push.angle = .pi / 2
        push.magnitude = 1
        let material = UIDynamicItemBehavior(items: [box])
        let both = UIDynamicBehavior()
        both.addChildBehavior(push)
        both.addChildBehavior(material)
        add(both)
        screen.wait(0.5)
        #expect(material.linearVelocity(for: box) ~= point(0, 100))
        #expect(!push.active)
        material.resistance = 5
        screen.wait(3)
        #expect(!animator.isRunning)
        #expect(abs(box.center.y - 120) < 3)
        push.setTargetOffsetFromCenter(UIOffset(horizontal: 50, vertical: 0), for: box)
        push.active = true
        screen.wait(0.1)
        #expect(material.angularVelocity(for: box) > 1)
        both.removeChildBehavior(push)
        #expect(push.dynamicAnimator == nil)
    }

    @Test func aSnapEndsUprightOnItsPoint() {
        box.transform = CGAffineTransform(rotationAngle: 1)
        add(UISnapBehavior(item: box, snapTo: point(100, 200)))
        screen.wait(2)
        #expect(box.center.distance(to: point(100, 200)) < 0.1)
        #expect(abs(box.transform.b) < 0.01)
        #expect(!animator.isRunning)
    }

    @Test func aRodKeepsItsLengthAndASpringStretches() {
        let tie = UIAttachmentBehavior(item: box, attachedToAnchor: point(100, 50))
        add(UIGravityBehavior(items: [box]), tie)
        screen.wait(0.5)
        #expect(abs(box.center.distance(to: tie.anchorPoint) - 100) < 1)
        #expect(box.center.y > 120)
        tie.frequency = 1
        tie.damping = 1
        let material = UIDynamicItemBehavior(items: [box])
        material.resistance = 4
        add(material)
        screen.wait(8)

        #expect(box.center.distance(to: point(100, 175.3)) < 2)
    }

    @Test func itemsThatAreFixedOrGroupedMoveAsOne() {
        let others = [
            UIView(frame: rect(250, 0, 100, 100)), UIView(frame: rect(0, 0, 20, 20)),
            UIView(frame: rect(40, 0, 20, 20)),
        ]
        add(
            UIAttachmentBehavior.fixedAttachment(with: box, attachedTo: others[0], attachmentAnchor: point(250, 50)),
            UIGravityBehavior(items: [box, others[0], UIDynamicItemGroup(items: [others[1], others[2]])]))
        screen.wait(0.5)
        #expect(abs(box.center.distance(to: others[0].center) - 100) < 1)
        #expect(others[2].center - others[1].center == point(40, 0))
        #expect(others[1].center.y > 100)
    }

    @Test func aFieldActsOnlyInItsRegion() {
        let field = UIFieldBehavior.radialGravityField(position: point(0, 50))
        field.region = UIRegion(radius: 300).byDifference(from: UIRegion(size: CGSize(width: 500, height: 500)))
        field.addItem(box)
        add(field)
        screen.wait(0.5)
        #expect(box.center == point(200, 50))
        field.region = .infinite
        screen.wait(1)
        #expect(abs(box.center.x - 150) < 3)
    }

    @Test func fieldsPushTheWayThatTheyAreNamed() {
        let down = CGVector(dx: 0, dy: 1)
        let fields: [(UIFieldBehavior, CGPoint)] = [
            (.springField(), point(-1, 0)), (.vortexField(), point(0, 1)), (.electricField(), point(1, 0)),
            (.linearGravityField(direction: down), point(0, 1)),
            (.velocityField(direction: down), point(0, 1)),
            (.field { _, _, _, _, _, _ in CGVector(dx: 0, dy: -1) }, point(0, -1)),
        ]
        for (field, direction) in fields {
            animator.removeAllBehaviors()
            box.center = point(200, 0)
            let material = UIDynamicItemBehavior(items: [box])
            material.charge = 1
            field.addItem(box)
            add(field, material)
            screen.wait(0.2)
            let step = box.center - point(200, 0)
            #expect((step * (1 / step.length)).distance(to: direction) < 0.05)
        }
    }

    @Test func theAppMayMoveAnItemAndRemoveBehavioursFromAnAction() {
        let gravity = UIGravityBehavior(items: [box])
        gravity.gravityDirection = CGVector(dx: 1, dy: 0)
        gravity.action = { [animator, box] in if box.center.x > 300 { animator.removeAllBehaviors() } }
        add(gravity)
        box.center.y = 200
        animator.updateItem(usingCurrentState: box)
        #expect(animator.items(in: rect(190, 190, 5, 5)).count == 1)
        screen.wait(2)
        #expect(box.center.distance(to: point(305, 200)) < 6)
        #expect(!animator.isRunning)
    }
}
