#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, State) {
  StateIdle,
};

static NSString *const Key = @"key";

@protocol Playing <NSObject>
- (void)play;
@end

/** Plays a track. */
@interface Player : NSObject <Playing>
@property (nonatomic, copy) NSString *title;
+ (instancetype)shared NS_SWIFT_NAME(make());
@end

@implementation Player {
  int _count;
}

- (void)seekTo:(int)second animated:(BOOL)animated
{
  int local = clamp(second);
  [self play];
}
@end

@implementation Player (Looping)
static int laps(void) { return 2; }

- (void)loop {
  [self seekTo:0 animated:self.isShown];
}
@end

static int clamp(int second) {
  return second;
}

NS_ASSUME_NONNULL_END
