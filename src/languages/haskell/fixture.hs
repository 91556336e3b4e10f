module Shop.Cart (total) where

import qualified Data.Map as Map

-- | What a customer has chosen.
data Cart = Cart { items :: [Int] } | Empty
  deriving (Show)

newtype Price = Price Int
type Prices = [Price]
type family Unit a

class Priced a where
  price :: a -> Int
  isFree :: a -> Bool
  isFree a = price a == 0

instance Priced Cart where
  price Empty = 0
  price cart = total cart

{-# INLINE total #-}
-- | Adds up.
total :: Cart -> Int
total Empty = 0
total cart = go (items cart)
  where
    go = Map.foldr (+) start
    start = 0

rate = 19

(<+>) :: Int -> Int -> Int
a <+> b = a + b

a `plus` b = a + b

pattern None :: Cart
pattern None = Empty

foreign import ccall "sin" sine :: Double -> Double
